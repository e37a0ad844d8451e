import { fileURLToPath } from "node:url";
import { defineConfig, type Options } from "tsup";

function here(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** The page's script, with the report's renderer inside. */
export const PAGE: Options = {
  entry: { page: here("page/main.ts") },
  outDir: here("dist"),
  tsconfig: here("page/tsconfig.json"),
  format: "esm",
  platform: "browser",
  target: "es2022",
  noExternal: [/./],
  minify: true,
  silent: true,
};

export default defineConfig([
  {
    entry: ["src/index.ts", "src/model-process.ts"],
    format: "esm",
    target: "node20",
    // The two builds run side by side.
    clean: ["!page.js"],
    silent: true,
  },
  PAGE,
]);
