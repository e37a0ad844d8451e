import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { InputError } from "@kec/core-graph";
import { cacheDirectory } from "./cache.js";
import { type Download, download } from "./download.js";
import manifest from "./manifest.json" with { type: "json" };

function pinnedSource(name: string): Download {
  for (const { repository, commit, files } of manifest) {
    const file = Object.entries(files).find(([key]) => key === name)?.[1];
    if (!file) continue;
    return {
      url: `https://raw.githubusercontent.com/${repository}/${commit}/${file.path}`,
      bytes: file.bytes,
      digest: file.sha256,
      remedy: `Check the connection and try again, or set KEC_DATA_DIR to a folder that holds it as ${name}.`,
    };
  }
  throw new InputError("UNKNOWN_DATA_FILE", `No data file is called ${JSON.stringify(name)}. Check the name.`);
}

async function isIntact(path: string, { digest }: Download): Promise<boolean> {
  if (!existsSync(path)) return false;
  return (
    createHash("sha256")
      .update(await readFile(path))
      .digest("hex") === digest
  );
}

/** The path of a public data file, such as `reccon/dailydialog_test.json`, whose SHA-256 has just been checked. */
export async function dataFile(name: string): Promise<string> {
  const source = pinnedSource(name);
  const folder = process.env.KEC_DATA_DIR;
  const path = folder ? resolve(folder, name) : join(cacheDirectory(), "data", name);
  if (await isIntact(path, source)) return path;
  if (folder) {
    const fault = existsSync(path) ? "differs from the published file" : "is missing";
    throw new InputError("BAD_DATA_FILE", `${path} ${fault}. Copy it from ${source.url}, or unset KEC_DATA_DIR.`);
  }
  await download(source, path);
  return path;
}
