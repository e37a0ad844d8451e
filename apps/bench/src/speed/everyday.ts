// kec as it is installed, with nothing beside it. A command's time runs from its start to its exit.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Conversation, type Explanation, KecError } from "@kec/core-graph";
import { benchFolder } from "../folders.js";
import { runKec } from "../kec.js";
import type { Setting } from "./contest.js";
import { median } from "./figures.js";
import type { SpeedResult } from "./result.js";
import { distinctTurns, turnCount } from "./samples.js";

const EXAMPLE = "examples/support-chat.txt";
const STARTS = 5;

async function timeFile(conversations: Conversation[], scratch: string): Promise<number> {
  const file = join(scratch, "conversations.jsonl");
  await writeFile(file, conversations.map((conversation) => `${JSON.stringify(conversation)}\n`).join(""));
  const { seconds, lines } = await runKec(["explain", file, "--json"]);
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

export async function* timeEveryday({ scratch }: Setting): AsyncGenerator<SpeedResult> {
  const starts: number[] = [];
  while (starts.length < STARTS) starts.push((await runKec(["explain", benchFolder(`../../${EXAMPLE}`)])).seconds);
  const command = `${STARTS} runs of kec explain ${EXAMPLE}`;
  yield alone({ name: "explain-example", unit: "s", ours: median(starts), target: 1.5, sample: command }, starts);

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
