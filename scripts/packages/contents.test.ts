import { describe, expect, test } from "vitest";
import { manifestOf, root } from "../workspace.mjs";
import { PACKAGES, run, SKIP, SLOW, tarballOf } from "./user.test-support.js";

test.each(["dependencies", "optionalDependencies"])(
  "the root, which a git URL installs, has the packages' %s",
  (field) => {
    const needed = PACKAGES.flatMap((one) => Object.entries(one[field] ?? {})).filter(
      ([name]) => !name.startsWith("@kec/"),
    );
    const lines = (entries) => [...new Set(entries.map((entry) => entry.join("@")))].sort();
    expect(lines(Object.entries(manifestOf(".")[field]))).toEqual(lines(needed));
  },
);

describe.skipIf(SKIP).each(PACKAGES)("the tarball of $name", { timeout: SLOW }, ({ name, exports, license }) => {
  const tarball = tarballOf(name);
  const read = (file) => run(root, ["tar", "-xzOf", tarball, `package/${file}`]);

  test("has a README, its own licence and no workspace protocol", async () => {
    expect(await read("README.md")).toMatch(/^# /);
    expect((await read("LICENSE")).startsWith("MIT License")).toBe(license.includes("MIT"));
    expect(await read("package.json")).not.toContain("workspace:");
  });

  test("passes publint", () => run(root, ["publint", "run", "--strict", tarball]));

  if (exports) {
    test("has types that resolve", async () => {
      const args = [tarball, "--profile", "esm-only", "--no-definitely-typed"];
      // A package without types passes too, with a note.
      expect(await run(root, ["attw", ...args])).toMatch(/node16 \(from ESM\).*🟢/);
    });
  }
});
