import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { newProject, newUser, SKIP, SLOW, TOOLCHAINS, tarballOf } from "./user.test-support.js";

const TARBALLS = ["@kec/core-graph", "@kec/runtime"].map(tarballOf);
const SQUARE = `
  import { compile, floats, tf } from "@kec/runtime";
  console.log((await compile((x) => tf.square(x)).run(floats([2, 3]))).data.join());`;

describe.skipIf(SKIP).each(TOOLCHAINS)("without the CUDA download, on $name", { timeout: SLOW }, (toolchain) => {
  let user;
  let project;
  beforeAll(async () => {
    user = await newUser(toolchain);
    project = newProject();
  });

  async function expectWorkingAfter(folder, args, { downloads }) {
    const before = user.refusedDownloads;
    await user.run(folder, ["npm", ...args]);
    expect(user.refusedDownloads > before).toBe(downloads);
    expect(existsSync(join(folder, "node_modules/onnxruntime-node"))).toBe(!downloads);
    expect(await user.run(folder, ["node", "--input-type=module", "--eval", SQUARE])).toBe("4,9\n");
  }

  function checkout() {
    // Beside the project, since the lockfile names the tarballs by relative paths.
    const folder = newProject();
    for (const name of ["package.json", "package-lock.json"]) cpSync(join(project, name), join(folder, name));
    return folder;
  }

  const downloads = !toolchain.strict;
  test("the runtime works after npm install", () =>
    expectWorkingAfter(project, ["install", ...TARBALLS], { downloads }));
  test("and after a second", () => expectWorkingAfter(project, ["install"], { downloads }));
  test("and after npm ci", () => expectWorkingAfter(checkout(), ["ci"], { downloads }));
  if (toolchain.strict) {
    test("and with all scripts allowed", () =>
      expectWorkingAfter(checkout(), ["ci", "--dangerously-allow-all-scripts"], { downloads: true }));
  } else {
    test("and with --ignore-scripts", () =>
      expectWorkingAfter(checkout(), ["ci", "--ignore-scripts"], { downloads: false }));
  }
});
