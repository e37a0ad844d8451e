// kec as it is installed, with nothing beside it. A command's time runs from its start to its exit.
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { openKnowledgeSource } from "@kec/comet-client";
import { type Conversation, type Explanation, KecError } from "@kec/core-graph";
import { benchFolder } from "../folders.js";
import { type Setting, timed } from "./contest.js";
import { fullGroups, median } from "./figures.js";
import type { SpeedResult } from "./result.js";
import { distinctTexts, distinctTurns, turnCount } from "./samples.js";

const EXAMPLE = "examples/support-chat.txt";
const STARTS = 5;

function explain(...args: string[]): Promise<{ seconds: number; value: { stdout: string } }> {
  const index = import.meta.resolve("@kec/cli");
  const command = [...process.execArgv, fileURLToPath(new URL(`bin${extname(index)}`, index)), "explain", ...args];
  return timed(() => promisify(execFile)(process.execPath, command, { maxBuffer: 2 ** 28 }));
}

async function timeFile(conversations: Conversation[], scratch: string): Promise<number> {
  const file = join(scratch, "conversations.jsonl");
  await writeFile(file, conversations.map((conversation) => `${JSON.stringify(conversation)}\n`).join(""));
  const { seconds, value } = await explain(file, "--json");
  const lines = value.stdout.trimEnd().split("\n");
  const [explained, given] = [lines.map((line): Explanation => JSON.parse(line)), conversations].map(turnCount);
  if (explained === given) return seconds;
  throw new KecError("TURNS_SKIPPED", `kec explained ${explained} of ${given} turns, so its time does not count.`);
}

function alone(
  fields: Pick<SpeedResult, "name" | "unit" | "ours" | "target" | "sample">,
  seconds: number[],
): SpeedResult {
  const { name, unit, ours, target, sample } = fields;
  const met = target === undefined ? undefined : unit === "s" ? ours < target : ours >= target;
  return {
    name,
    unit,
    ours,
    peer: null,
    peerName: null,
    ratio: null,
    target,
    met,
    sample,
    detail: { ours: { seconds } },
  };
}

async function* timeKnowledge(): AsyncGenerator<SpeedResult> {
  const [first, ...texts] = await distinctTexts(3001);
  const { seconds: loading, value: source } = await timed(async () => {
    const opened = await openKnowledgeSource("bundled");
    await opened.generate([first]);
    return opened;
  });
  const seconds: number[] = [];
  for (const round of fullGroups(texts, 1000)) seconds.push((await timed(() => source.generate(round))).seconds);
  await source.dispose();
  const loaded = "the bundled generator, opened once and asked about one turn, with the libraries already imported";
  yield alone({ name: "knowledge-load", unit: "s", ours: loading, sample: loaded }, [loading]);
  const sample = "3 rounds of 1,000 distinct DailyDialog turns";
  yield alone({ name: "knowledge", unit: "turns/s", ours: 1000 / median(seconds), target: 1000, sample }, seconds);
}

export async function* timeEveryday({ scratch }: Setting): AsyncGenerator<SpeedResult> {
  const starts: number[] = [];
  while (starts.length < STARTS) starts.push((await explain(benchFolder(`../../${EXAMPLE}`))).seconds);
  const command = `${STARTS} runs of kec explain ${EXAMPLE}`;
  yield alone({ name: "explain-example", unit: "s", ours: median(starts), target: 1.5, sample: command }, starts);

  yield* timeKnowledge();

  const conversations = await distinctTurns(3000);
  const bulk = await timeFile(conversations, scratch);
  const sample = `one run on 3,000 distinct, unlabelled DailyDialog turns in ${conversations.length} conversations`;
  yield alone({ name: "explain-many", unit: "turns/s", ours: 3000 / bulk, target: 300, sample }, [bulk]);

  for (const length of [1000, 10_000]) {
    const turns = (await distinctTurns(length)).flatMap((conversation) => conversation.turns);
    const seconds = await timeFile([{ id: "long", turns }], scratch);
    const sample = `one run on one conversation of ${length} distinct, unlabelled turns`;
    yield alone({ name: `explain-${length}`, unit: "ms/turn", ours: (1000 * seconds) / length, sample }, [seconds]);
  }
}
