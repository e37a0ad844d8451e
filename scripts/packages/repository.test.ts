import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { published, root } from "../workspace.mjs";
import { expectWorkingKec, newProject, newUser, run, SKIP, SLOW, TOOLCHAINS } from "./user.test-support.js";

describe.skipIf(SKIP)("a repository of the working tree", { timeout: SLOW }, () => {
  let repository;
  beforeAll(async () => {
    repository = newProject();
    const files = await run(root, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
    for (const file of files.split("\0").filter((name) => name && existsSync(join(root, name)))) {
      cpSync(join(root, file), join(repository, file));
    }
    const git = ["git", "-c", "user.name=kec", "-c", "user.email=", "-c", "commit.gpgsign=false"];
    for (const args of ["init --initial-branch=main", "add --all", "commit --quiet --message=Snapshot"]) {
      await run(repository, [...git, ...args.split(" ")]);
    }
  }, SLOW);

  test.each(TOOLCHAINS)("installs from its git URL on $name", async (toolchain) => {
    const user = await newUser(toolchain);
    const project = newProject();
    const flags = toolchain.strict ? ["--allow-git=root"] : [];
    await user.run(project, ["npm", "install", ...flags, `git+${pathToFileURL(repository)}`]);
    await expectWorkingKec(user, join(project, "node_modules/.bin/kec"));
    expect(
      await run(project, ["sh", "-c", "cat node_modules/kec-monorepo/dist/node_modules/@kec/*/package.json"]),
    ).not.toContain("workspace:");
  });

  test("turns its changesets into versions and changelogs", async () => {
    await run(repository, ["changeset", "version"]);
    for (const folder of published) {
      const { version } = JSON.parse(readFileSync(join(repository, folder, "package.json"), "utf8"));
      expect(readFileSync(join(repository, folder, "CHANGELOG.md"), "utf8")).toContain(`## ${version}\n`);
    }
  });
});
