import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { manifestOf, published, root } from "../workspace.mjs";

/** Folders that each hold a Node and an npm. .ci/packages sets them, after `npm run pack`. */
const FOLDERS = process.env.KEC_TEST_TOOLCHAINS?.split(delimiter);
export const SKIP = FOLDERS === undefined;
export const TOOLCHAINS = (FOLDERS ?? ["unset"]).map((folder) => ({
  name: basename(folder),
  bin: join(folder, "node_modules/.bin"),
  /** From version 12 on, npm runs no dependency's script, and fetches no git URL, unless told to. */
  strict: Number(/npm(\d+)$/.exec(folder)?.[1]) >= 12,
}));
export const SLOW = 30 * 60_000;

export const PACKAGES = published.map((folder) => ({ ...manifestOf(folder), folder: join(root, folder) }));
export const LIBRARIES = PACKAGES.filter((one) => one.exports);

export function tarballOf(name) {
  const { version } = PACKAGES.find((one) => one.name === name);
  return join(root, "tarballs", `${name.replace("@kec/", "kec-")}-${version}.tgz`);
}

export function newProject() {
  const folder = mkdtempSync(join(tmpdir(), "project-"));
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

/** Resolves to stdout; a failure shows both streams. */
export async function run(cwd, [program, ...args], env = process.env) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/**
 * A shell that knows nothing of the checkout. onnxruntime-node's CUDA download goes to a proxy on the loopback, which
 * counts and refuses it, so that it fails on every machine.
 */
export async function newUser({ bin }) {
  const user = { refusedDownloads: 0, run: (cwd, command, extra) => run(cwd, command, { ...env, ...extra }) };
  const proxy = createServer().on("connect", (_request, socket) => {
    user.refusedDownloads++;
    socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  const ours = /^(npm_(?!config_(registry|cache)$)|NODE_(PATH|ENV)$|INIT_CWD$|VITEST|ONNXRUNTIME_|GLOBAL_AGENT_)/;
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name))),
    PATH: [bin, ...path].join(delimiter),
    GLOBAL_AGENT_HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}`,
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  };
  expect(existsSync(join(bin, "node"))).toBe(true);
  return user;
}

/** Between them, these commands read every package's weights and data. */
export async function expectWorkingKec(user, kec) {
  const folder = newProject();
  const json = async (...args) => JSON.parse(await user.run(folder, [kec, ...args, "--json"]));
  const { turns } = await json("explain", join(root, "examples/support-chat.txt"));
  expect(turns.flatMap(({ causes }) => causes)).not.toEqual([]);
  expect((await json("knowledge", "I failed my driving test again.")).xReact).not.toEqual([]);
  expect((await json("event2mind", "infer", "PersonX выпил кофе")).xIntent).not.toEqual([]);
}
