// Fails when a package imports from its own row of the architecture or a later one, or imports what it does not declare.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** The order of the table in docs/architecture.md. Weights packages hold no code, so any package may use one. */
const LAYERS: string[] =
  "core-graph sentiment assets transcripts reccon-data runtime nn transformer dagnet emotions event2mind comet-client causes report server cli bench".split(
    " ",
  );
/** These never load a tensor library, so they may not depend on @kec/runtime or on anything built on it. */
const PLAIN: string[] = ["core-graph", "sentiment", "assets", "transcripts", "reccon-data", "report"];

function layerProblem(own: string, dependency: string): string | undefined {
  const other = /^@kec\/(?!model-)(.+)/.exec(dependency)?.[1];
  if (other === undefined) return undefined;
  if (!LAYERS.includes(other) || LAYERS.indexOf(other) >= LAYERS.indexOf(own))
    return `${dependency} is not in an earlier layer`;
  return PLAIN.includes(own) && !PLAIN.includes(other) ? `${dependency} brings in tensors` : undefined;
}

export function checkPackage(folder: string): string[] {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const own: string = manifest.name.replace("@kec/", "");
  if (!LAYERS.includes(own)) return [`${folder}: add "${own}" to LAYERS in scripts/check-layers.ts`];
  const declared = Object.keys({
    ...manifest.dependencies,
    ...manifest.optionalDependencies,
    ...manifest.peerDependencies,
  });
  const problems = declared
    .flatMap((name) => layerProblem(own, name) ?? [])
    .map((problem) => `${folder}/package.json: ${problem}`);
  const sources = readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" }).filter((name) =>
    /(?<!\.test|\.test-support)\.ts$/.test(name),
  );
  for (const path of sources.map((name) => join(folder, "src", name))) {
    for (const { fileName: target } of ts.preProcessFile(readFileSync(path, "utf8")).importedFiles) {
      if (target.startsWith(".")) {
        if (relative(folder, join(dirname(path), target)).startsWith(".."))
          problems.push(`${path}: ${target} is outside the package`);
      } else if (
        !isBuiltin(target) &&
        !declared.some((name) => target === name || (target.startsWith(`${name}/`) && !name.startsWith("@kec/")))
      ) {
        problems.push(`${path}: ${target} is not among the dependencies`);
      }
    }
  }
  return problems;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folders = ["packages", "apps"].flatMap((group) => readdirSync(group).map((name) => join(group, name)));
  const problems = folders.flatMap(checkPackage);
  console.log(problems.join("\n") || `Imports follow the layering in ${folders.length} packages.`);
  process.exitCode = problems.length === 0 ? 0 : 1;
}
