import { existsSync } from "node:fs";
import { defineConfig } from "tsup";

// One build for every package. Declarations come from scripts/declarations.ts, at pack time.
export default defineConfig({
  entry: ["src/index.ts", "src/bin.ts"].filter((file) => existsSync(file)),
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
});
