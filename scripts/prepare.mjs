// Makes the repository's root an installable `kec`, which is what npm takes from a git URL. The workspace's packages are
// on no registry, so they travel inside it, under dist/node_modules; the root's dependencies stand in for theirs.
import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureBuild, manifestOf, published, root } from "./workspace.mjs";

// pnpm runs this too, in the midst of the set-up.
if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  ensureBuild();
  rmSync(join(root, "dist"), { recursive: true, force: true });
  for (const folder of published) {
    const manifest = manifestOf(folder);
    const target = join(root, "dist/node_modules", manifest.name);
    for (const name of [...manifest.files, "README.md", "LICENSE"]) {
      if (existsSync(join(root, folder, name)))
        cpSync(join(root, folder, name), join(target, name), { recursive: true });
    }
    const standalone = { ...manifest, scripts: undefined, dependencies: undefined, devDependencies: undefined };
    writeFileSync(join(target, "package.json"), JSON.stringify(standalone, null, 2));
  }
}
