import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkPackage } from "./check-layers.js";

function problemsOf(name, dependencies, source) {
  const folder = mkdtempSync(join(tmpdir(), "kec-layers-"));
  mkdirSync(join(folder, "src"));
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ name, dependencies: Object.fromEntries(dependencies.map((one) => [one, "*"])) }),
  );
  writeFileSync(join(folder, "src/index.ts"), source);
  return checkPackage(folder).join();
}

test.each([
  ["@kec/nn", ["@kec/runtime"], 'import "@kec/runtime"; import "node:fs"; import "./own.js";', /^$/],
  ["@kec/nn", ["@kec/dagnet"], "", /not in an earlier layer/],
  ["@kec/report", ["@kec/nn"], "", /brings in tensors/],
  ["@kec/nn", [], 'await import("@kec/dagnet");', /not among the dependencies/],
  ["@kec/nn", [], 'import "../../dagnet/src/index.js";', /outside the package/],
])("%s with %j and %s", (name, dependencies, source, expected) =>
  expect(problemsOf(name, dependencies, source)).toMatch(expected),
);
