import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages: URL = new URL("packages/", import.meta.url);

export default defineConfig({
  resolve: {
    // Tests read their neighbours' source, so an edit needs no build.
    alias: [...readdirSync(packages), "../apps/server"].map((folder) => ({
      find: new RegExp(`^@kec/${basename(folder)}$`),
      replacement: fileURLToPath(new URL(`${folder}/src/index.ts`, packages)),
    })),
  },
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "{scripts,examples}/**/*.test.ts"],
    globalSetup: "scripts/test-setup.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
