// Writes each package's declarations to its types/ folder. One compilation serves them all, since they share sources.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { published, root } from "./workspace.mjs";

const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
const entries: string[] = published.map((folder) => join(root, folder, "src/index.ts")).filter(existsSync);
const program: ts.Program = ts.createProgram(entries, {
  ...options,
  noEmit: false,
  noCheck: true,
  declaration: true,
  emitDeclarationOnly: true,
});

for (const folder of published) rmSync(join(root, folder, "types"), { recursive: true, force: true });
const { diagnostics } = program.emit(undefined, (path, text) =>
  ts.sys.writeFile(path.replace(/^(.*)\/src\//, "$1/types/"), text),
);
process.stderr.write(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
process.exitCode = diagnostics.length === 0 ? 0 : 1;
