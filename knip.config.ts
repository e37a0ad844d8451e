import { readFileSync } from "node:fs";
import type { KnipConfig } from "knip";

const { dependencies } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

export default {
  ignoreExportsUsedInFile: true,
  // Found by path, never imported.
  ignoreDependencies: [/^@kec\/model-/],
  workspaces: {
    ".": {
      entry: ["scripts/{declarations,check-layers}.ts", "scripts/packages/watch-import.mjs", "examples/*.ts"],
      // The packages' own, listed again for installs from a git URL; then the programs that scripts/ starts.
      ignoreDependencies: [
        ...Object.keys(dependencies),
        ...["@arethetypeswrong/cli", "@biomejs/biome", "pnpm", "publint", "tsx", "turbo"],
      ],
    },
    // Peers bring their own libraries.
    "apps/bench": { entry: ["src/bin.ts"], ignore: ["peers/**"] },
    "apps/cli": { entry: ["src/{bin,index}.ts"] },
    "apps/server": { entry: ["src/{index,model-process}.ts", "page/main.ts"] },
    "packages/*": { entry: ["src/index.ts", "{scripts,fixtures}/*.ts"] },
    "packages/runtime": { ignoreDependencies: ["@tensorflow/tfjs"] },
  },
} satisfies KnipConfig;
