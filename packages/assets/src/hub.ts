import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@kec/core-graph";
import { z } from "zod";
import { writeFileAtomic, writeFolderAtomic } from "./atomic.js";
import { cacheDirectory } from "./cache.js";
import { download } from "./download.js";
import { describeFile, type Listing, listRevision } from "./hub-client.js";
import { readJsonFile } from "./json.js";

const HUB_MODEL: RegExp = /^((?:\w[\w.-]*\/)?\w[\w.-]*)(?:@(\w[\w./-]*))?$/;

function refuseIfOffline(what: string): void {
  if (!/^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? "")) return;
  throw new InputError("OFFLINE", `${what} is not on this machine, and HF_HUB_OFFLINE is set. Unset it for one run.`);
}

/** The revision as it was at first use, so that all of a model's files come from one commit. */
async function pinnedListing(id: string, revision: string, folder: string): Promise<Listing> {
  const pin = join(folder, "revisions", encodeURIComponent(revision));
  const path = join(pin, "listing.json");
  if (!existsSync(path)) {
    refuseIfOffline(id);
    const listing = JSON.stringify(await listRevision(id, revision));
    // A folder is never replaced, so of two processes the first one's pin stands.
    await writeFolderAtomic(pin, (temporary) => writeFileAtomic(join(temporary, "listing.json"), listing)).catch(
      (error: unknown) => {
        if (!existsSync(path)) throw error;
      },
    );
  }
  return readJsonFile(path, z.object({ commit: z.string(), files: z.array(z.string()) }));
}

/** As `modelFile`, but undefined where the model has no such file. */
export async function optionalModelFile(model: string, file: string): Promise<string | undefined> {
  if (existsSync(model) && statSync(model).isDirectory()) {
    const path = join(model, file);
    return existsSync(path) ? path : undefined;
  }
  const match = existsSync(model) ? null : HUB_MODEL.exec(model);
  if (!match) {
    throw new InputError(
      "MODEL_NOT_FOUND",
      `${model} is not a folder. Give a model's folder, or a hub id such as FacebookAI/roberta-base.`,
    );
  }
  const [, id, revision = "main"] = match;
  const folder = join(cacheDirectory(), "models", id.replace("/", "--"));
  const { commit, files } = await pinnedListing(id, revision, folder);
  if (!files.includes(file)) return undefined;
  const path = join(folder, commit, file);
  if (!existsSync(path)) {
    refuseIfOffline(`${file} of ${model}`);
    await download(await describeFile(id, commit, file), path);
  }
  return path;
}

/** The path of one file of a model: a folder, or a Hugging Face id with an optional `@revision`. */
export async function modelFile(model: string, file: string): Promise<string> {
  const path = await optionalModelFile(model, file);
  if (path) return path;
  throw new InputError("MODEL_FILE_MISSING", `${model} has no ${file}. Choose a model that has one.`);
}
