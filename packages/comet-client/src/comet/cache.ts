// A file per entry, named by a hash of its key and encrypted with another: COMET often repeats the words it was given.
// The cipher's tag also exposes a file that a kill or a second writer left incomplete, so nothing needs a lock.
import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError, messageOf } from "@kec/core-graph";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export interface PrivateCache<Value> {
  /** Undefined for an entry that is missing or damaged. */
  read(key: unknown): Promise<Value | undefined>;
  write(key: unknown, value: Value): Promise<void>;
}

/** Keys and values are anything that JSON holds. Only the owner can open the files, and only with the key read them. */
export function privateCache<Value>(folder: string): PrivateCache<Value> {
  function locate(key: unknown): { path: string; secret: Buffer } {
    const digest = createHash("sha512").update(JSON.stringify(key)).digest();
    const name = digest.toString("hex", 32);
    return { path: join(folder, name.slice(0, 2), name.slice(2)), secret: digest.subarray(0, 32) };
  }

  async function read(key: unknown): Promise<Value | undefined> {
    const { path, secret } = locate(key);
    try {
      const bytes = await readFile(path);
      const decipher = createDecipheriv(CIPHER, secret, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
      decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      const plain = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
      return JSON.parse(plain.toString());
    } catch {
      return undefined;
    }
  }

  async function write(key: unknown, value: Value): Promise<void> {
    const { path, secret } = locate(key);
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, secret, nonce);
    const bytes = Buffer.concat([nonce, cipher.update(JSON.stringify(value)), cipher.final(), cipher.getAuthTag()]);
    try {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(path, bytes, { mode: 0o600 });
    } catch (cause) {
      const message = `Cannot write to the cache ${folder} (${messageOf(cause)}). Set KEC_CACHE_DIR to a writable folder.`;
      throw new InputError("UNWRITABLE", message, { cause });
    }
  }

  return { read, write };
}
