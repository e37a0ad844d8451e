import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const NOWHERE = -1;
/** A stored run starts with its length and the position of its group's previous run. */
const PREFIX_BYTES = 12;

/**
 * Gathers items by key in one pass, however they interleave. Past `budget` characters they wait in a temporary file
 * that has no name, so nothing is left behind even by a killed process.
 */
export class Groups<Item> {
  /** In order of first appearance: the position of each group's latest stored run. */
  private readonly latest = new Map<string, number>();
  private readonly held = new Map<string, Item[]>();
  private heldSize = 0;
  private file: number | undefined;
  private fileSize = 0;

  constructor(private readonly budget: number = 100_000) {}

  get size(): number {
    return this.latest.size;
  }

  add(key: string, item: Item, size: number): void {
    // Copied, because a slice would keep its whole chunk of the file alive.
    if (!this.latest.has(key)) this.latest.set(structuredClone(key), NOWHERE);
    const items = this.held.get(key);
    if (items) items.push(item);
    else this.held.set(key, [item]);
    this.heldSize += size;
    if (this.heldSize > this.budget) this.store();
  }

  keys(): Iterable<string> {
    return this.latest.keys();
  }

  /** `check` sees the count of items and of stored bytes as they grow, and may throw. */
  get(key: string, check: (items: number, bytes: number) => void): Item[] {
    const runs = [this.held.get(key) ?? []];
    let [position, count, bytes] = [this.latest.get(key) ?? NOWHERE, runs[0].length, 0];
    while (this.file !== undefined && position !== NOWHERE) {
      const prefix = read(this.file, position, PREFIX_BYTES);
      const body = read(this.file, position + PREFIX_BYTES, prefix.readUInt32LE(0));
      const run: Item[] = JSON.parse(body.toString());
      runs.push(run);
      [position, count, bytes] = [prefix.readDoubleLE(4), count + run.length, bytes + body.length];
      check(count, bytes);
    }
    return runs.reverse().flat();
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
  }

  private store(): void {
    this.file ??= openNameless();
    const parts = [...this.held].flatMap(([key, items]) => {
      const [prefix, body] = [Buffer.allocUnsafe(PREFIX_BYTES), Buffer.from(JSON.stringify(items))];
      prefix.writeUInt32LE(body.length, 0);
      prefix.writeDoubleLE(this.latest.get(key) ?? NOWHERE, 4);
      this.latest.set(key, this.fileSize);
      this.fileSize += PREFIX_BYTES + body.length;
      return [prefix, body];
    });
    appendFileSync(this.file, Buffer.concat(parts));
    this.held.clear();
    this.heldSize = 0;
  }
}

function openNameless(): number {
  const path = join(tmpdir(), `kec-${randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}

function read(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}
