import { existsSync } from "node:fs";
import { defineConfig } from "tsup";

// One build for every package. Declarations take most of the time, so only `prepack` asks for them.
export default defineConfig({
  entry: ["src/index.ts", "src/bin.ts"].filter((file) => existsSync(file)),
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
});
