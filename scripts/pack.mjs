// Fills tarballs/ with the named packages (by default the CLI) and the workspace packages that they need.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { manifestOf, published, root, runOrExit } from "./workspace.mjs";

const names = process.argv.length > 2 ? process.argv.slice(2) : ["@kec/cli"];
const known = published.map((folder) => manifestOf(folder).name);
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no package "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

// Once here, rather than once for each package.
await import("./prepack.mjs");
const folder = join(root, "tarballs");
rmSync(folder, { recursive: true, force: true });
const filters = names.map((name) => `--filter-prod=${name}...`);
runOrExit(
  ["pnpm", ...filters, "--config.ignore-scripts=true", "pack", "--pack-destination", folder],
  ["ignore", "ignore", "inherit"],
);
console.log(`Packed. Install with: npm install ${join(folder, "*.tgz")}`);
