import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { beforeAll, describe, expect, test } from "vitest";
import {
  expectWorkingKec,
  LIBRARIES,
  newProject,
  newUser,
  PACKAGES,
  run,
  SKIP,
  SLOW,
  TOOLCHAINS,
  tarballOf,
} from "./user.test-support.js";

const TARBALLS = PACKAGES.map(({ name }) => tarballOf(name));
const PLAIN = /^@kec\/(core-graph|sentiment|assets|transcripts|reccon-data|report)$/;
/** Examples that download something run only where that variable is set. */
const NEEDS = { "@kec/assets": "KEC_TEST_HUB", "@kec/transformer": "KEC_TEST_HUB", "@kec/reccon-data": "KEC_DATA_DIR" };

function examplesOf(folder) {
  const blocks = readFileSync(join(folder, "README.md"), "utf8").matchAll(/^```[jt]s\n(.*?)^```/gms);
  const compilerOptions = { target: "ES2023", module: "ESNext" };
  return [...blocks].map(([, code]) => ts.transpileModule(code, { compilerOptions }).outputText);
}

/** A project with one package and what npm says that it depends on, linked from a full install. */
async function isolate(project, tree, name) {
  const locations = new Set([`node_modules/${name}`]);
  for (const location of locations) for (const next of tree.get(location)?.to ?? []) locations.add(next);
  const folder = newProject();
  for (const location of [...locations].sort()) {
    if (existsSync(join(folder, location)) || !existsSync(join(project, location))) continue;
    mkdirSync(dirname(join(folder, location)), { recursive: true });
    await run(folder, ["cp", "-al", join(project, location), location]);
  }
  return { folder, locations: [...locations] };
}

describe.skipIf(SKIP).each(TOOLCHAINS)("from tarballs, on $name", { timeout: SLOW }, (toolchain) => {
  let user;
  let project;
  let tree;
  beforeAll(async () => {
    user = await newUser(toolchain);
    project = newProject();
    await user.run(project, ["npm", "install", ...TARBALLS]);
    tree = new Map(JSON.parse(await user.run(project, ["npm", "query", "*"])).map((node) => [node.location, node]));
  }, SLOW);

  test("kec works", () => expectWorkingKec(user, join(project, "node_modules/.bin/kec")));

  test("kec works when installed globally", async () => {
    const prefix = newProject();
    await user.run(newProject(), ["npm", "install", "--global", "--prefix", prefix, ...TARBALLS]);
    await expectWorkingKec(user, join(prefix, "bin/kec"));
  });

  test.runIf(toolchain === TOOLCHAINS[0])("the installed declarations compile", () => {
    const entries = LIBRARIES.map(({ name }) => join(project, "node_modules", name, "types/index.d.ts"));
    const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, types: ["node"] };
    const program = ts.createProgram(entries, options);
    const own = program.getSourceFiles().filter(({ fileName }) => fileName.includes("/node_modules/@kec/"));
    const problems = [
      ...program.getOptionsDiagnostics(),
      ...own.flatMap((file) => program.getSemanticDiagnostics(file)),
    ];
    expect(ts.formatDiagnostics(problems, ts.createCompilerHost(options))).toBe("");
  });

  describe.each(LIBRARIES)("$name alone", ({ name }) => {
    let alone;
    beforeAll(async () => {
      alone = await isolate(project, tree, name);
    }, SLOW);

    test("starts nothing when imported", async () => {
      cpSync(new URL("watch-import.mjs", import.meta.url), join(alone.folder, "watch.mjs"));
      expect(await user.run(alone.folder, ["node", "watch.mjs", name])).toBe("[]\n");
    });

    if (PLAIN.test(name)) {
      test("brings no tensor library", () => expect(alone.locations.join()).not.toMatch(/tensorflow|onnx/));
    }

    test.skipIf(name in NEEDS && !process.env[NEEDS[name]])("runs its README's examples", async () => {
      const examples = examplesOf(join(alone.folder, "node_modules", name));
      expect(examples).not.toEqual([]);
      for (const example of examples) {
        writeFileSync(join(alone.folder, "example.js"), example);
        expect(await user.run(alone.folder, ["node", "example.js"])).toMatch(/\S/);
      }
    });
  });
});
