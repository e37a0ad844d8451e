// An output file that a killed run can continue. A hidden neighbour records how much of it is whole, and for what input.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { type FileHandle, open, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { readJsonFile, writeFileAtomic } from "@kec/assets";
import { type Conversation, InputError } from "@kec/core-graph";
import { z } from "zod";

const RECORD_EVERY_MS = 1000;

interface Mark {
  /** Hashes of the options, and of the conversations so far. */
  options: string;
  input: string;
  conversations: number;
  refused: number;
  bytes: number;
}

const MARK: z.ZodType<Mark> = z.object({
  options: z.string(),
  input: z.string(),
  conversations: z.int(),
  refused: z.int(),
  bytes: z.int(),
});

export interface ResumableFile {
  /** How many conversations an earlier run could not explain. */
  refusedEarlier: number;
  /** Passes over the conversations that the file already covers, checking that they are the same. */
  remaining(conversations: AsyncIterable<Conversation>): AsyncGenerator<Conversation>;
  /** Call one of these for each remaining conversation, in order. `render` is told if the file is still empty. */
  write(render: (first: boolean) => string): Promise<void>;
  refuse(): void;
  close(): Promise<void>;
}

function hashOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64");
}

export async function openResumable(path: string, resume: boolean, options: unknown): Promise<ResumableFile> {
  const markPath = join(dirname(path), `.${basename(path)}.progress`);
  const cannotResume = (reason: string): InputError =>
    new InputError(
      "CANNOT_RESUME",
      `${path} cannot be resumed: ${reason}. Repeat the first command exactly, or write to another file.`,
    );
  let mark: Mark = { options: hashOf(options), input: "", conversations: 0, refused: 0, bytes: 0 };
  const size = resume && existsSync(path) ? (await stat(path)).size : 0;
  if (size > 0) {
    if (!existsSync(markPath)) throw cannotResume("there is no record of a run that wrote it");
    const earlier = await readJsonFile(markPath, MARK);
    if (earlier.options !== mark.options) throw cannotResume("it was written with other options");
    if (size < earlier.bytes) throw cannotResume("it has been cut short since");
    mark = earlier;
  }
  const start = { ...mark };
  const awaited: string[] = [];
  let file: FileHandle | undefined;
  let due = 0;

  async function record(): Promise<void> {
    const whole = JSON.stringify(mark);
    await file?.sync();
    await writeFileAtomic(markPath, whole);
    due = performance.now() + RECORD_EVERY_MS;
  }

  function advance(): void {
    mark.input = awaited.shift() as string;
    mark.conversations++;
  }

  return {
    refusedEarlier: start.refused,
    async *remaining(conversations) {
      let [input, count] = ["", 0];
      for await (const conversation of conversations) {
        input = hashOf(input, conversation);
        if (++count === start.conversations && input !== start.input) throw cannotResume("the input has changed");
        if (count <= start.conversations) continue;
        awaited.push(input);
        yield conversation;
      }
      if (count < start.conversations) throw cannotResume("the input has become shorter");
    },
    async write(render) {
      // Opened only now, so that a run which fails at the start leaves an earlier file as it was.
      if (!file) {
        await record();
        file = await open(path, "a");
        await file.truncate(mark.bytes);
      }
      const bytes = Buffer.from(render(mark.bytes === 0));
      await file.appendFile(bytes);
      mark.bytes += bytes.length;
      advance();
      if (performance.now() >= due) await record();
    },
    refuse() {
      mark.refused++;
      advance();
    },
    async close() {
      if (!file) return;
      await record();
      await file.close();
    },
  };
}
