import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadEventCorpus } from "@kec/event2mind";
import { loadCorpus } from "@kec/reccon-data";
import { serve } from "../kec.js";
import { markdownTable } from "../results.js";
import { timed } from "../speed/contest.js";
import { allProbes, type Probe, type Supply } from "./probes.js";

export interface FeatureTiming extends Omit<Probe, "prepare"> {
  /** For the first call, on one item; for a usual input; and for ten times that. */
  seconds: number[];
}

function dealer<Item>(items: Item[]): (count: number) => Item[] {
  let next = 0;
  return (count) => Array.from({ length: count }, () => items[next++ % items.length]);
}

async function loadInputs(): Promise<Pick<Supply, "turns" | "events">> {
  const texts = new Set(
    (await loadCorpus("dailydialog", "train")).flatMap(({ turns }) => turns.map(({ text }) => text)),
  );
  const eventsIn = async (language: "en" | "ru"): Promise<(count: number) => string[]> =>
    dealer([...new Set((await loadEventCorpus(language, "train")).map(({ event }) => event))]);
  const events = { en: await eventsIn("en"), ru: await eventsIn("ru") };
  return {
    turns: dealer([...texts].map((text, at) => ({ speaker: at % 2 ? "Ann" : "Bob", text }))),
    events: (language, count) => events[language](count),
  };
}

export async function timeFeatures(onProbe: (name: string) => void): Promise<FeatureTiming[]> {
  const [inputs, scratch] = [await loadInputs(), await mkdtemp(join(tmpdir(), "kec-features-"))];
  const server = await serve("kec-mini");
  const timings: FeatureTiming[] = [];
  try {
    for (const { prepare, ...probe } of await allProbes({ ...inputs, scratch, serverUrl: server.url })) {
      onProbe(`${probe.feature}, ${probe.through}`);
      const seconds: number[] = [];
      for (const count of [1, probe.usual, 10 * probe.usual]) {
        const run = await prepare(count);
        seconds.push((await timed(async () => run())).seconds);
      }
      timings.push({ ...probe, seconds });
    }
  } finally {
    await Promise.all([server.stop(), rm(scratch, { recursive: true })]);
  }
  return timings.sort((a, b) => a.feature.localeCompare(b.feature));
}

export function featureTable(timings: FeatureTiming[]): string {
  const figure = (value: number, digits: number): string => Number(value.toPrecision(digits)).toLocaleString("en");
  return markdownTable(
    ["Feature", "Through", "First call, ms", "Usual input", "ms", "Ten times that, ms", "Items a second"],
    timings.map(({ feature, through, usual, seconds }) => {
      const [first, small, large] = seconds.map((time) => figure(1000 * time, 2));
      return [feature, through, first, usual.toLocaleString("en"), small, large, figure((10 * usual) / seconds[2], 2)];
    }),
  );
}
