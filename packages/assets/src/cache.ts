import { homedir } from "node:os";
import { join, resolve } from "node:path";

function userCache(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches");
  if (process.platform === "win32") return process.env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
  return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
}

/** Where downloads and derived files are kept. Deleting it is safe. It may not exist yet. */
export function cacheDirectory(): string {
  return resolve(process.env.KEC_CACHE_DIR || join(userCache(), "kec"));
}
