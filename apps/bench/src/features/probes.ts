// Each feature, through each interface that offers it.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createExplainer, loadModel } from "@kec/causes";
import { openKnowledgeSource } from "@kec/comet-client";
import { chunks, type Explanation, KecError, knowledgeGraph, type Turn } from "@kec/core-graph";
import { createEvent2Mind } from "@kec/event2mind";
import { createHtmlReport, createSummary, renderCsv, renderJson, renderText } from "@kec/report";
import { turnKnowledge } from "@kec/sentiment";
import { readConversations } from "@kec/transcripts";
import { runKec } from "../kec.js";
import { WRITERS } from "./readers.js";

/** Each call gives items that no earlier one gave, until they run out, so that no cache answers for the model. */
export interface Supply {
  turns(count: number): Turn[];
  events(language: "en" | "ru", count: number): string[];
  scratch: string;
  serverUrl: string;
}

type Timed = () => unknown;

export interface Probe {
  feature: string;
  through: "library" | "CLI" | "HTTP";
  /** The items in a usual input. */
  usual: number;
  /** Only what it returns is timed. */
  prepare(count: number): Promise<Timed> | Timed;
}

const textsOf = (turns: Turn[]): string[] => turns.map(({ text }) => text);
const inTens = (turns: Turn[]): { id: string; turns: Turn[] }[] =>
  chunks(turns, 10).map((own, id) => ({ id: `${id}`, turns: own }));

async function drain<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Makes the input first, and times only its use. */
function using<Input>(
  make: (count: number) => Input | Promise<Input>,
  use: (input: Input) => unknown,
): Probe["prepare"] {
  return async (count) => {
    const input = await make(count);
    return () => use(input);
  };
}

function readerProbes({ turns, scratch }: Supply): Probe[] {
  const file = join(scratch, "chat");
  return Object.entries(WRITERS).map(([format, write]) => ({
    ...{ feature: `Reading ${format}`, through: "library", usual: 5000 },
    prepare: using(
      (count) => writeFile(file, write(turns(count))),
      () => drain(readConversations([file])),
    ),
  }));
}

/** The models stay open until the process ends. */
async function libraryProbes({ turns, events }: Supply): Promise<Probe[]> {
  const [source, explainer, inferrer] = [await openKnowledgeSource(), await createExplainer(), createEvent2Mind()];
  const generations = (count: number): ReturnType<typeof source.generate> => source.generate(textsOf(turns(count)));
  const explainAll = (some: Turn[]): Promise<Explanation[]> => drain(explainer.explainAll(inTens(some)));
  let explained: Explanation[] | undefined;
  async function explanations(count: number): Promise<Explanation[]> {
    explained ??= await explainAll(turns(1000));
    const pool = explained;
    return Array.from({ length: Math.ceil(count / 10) }, (_, id) => ({ ...pool[id % pool.length], id: `${id}` }));
  }
  function collected<Builder extends { add(one: Explanation): void }>(builder: Builder, all: Explanation[]): Builder {
    for (const one of all) builder.add(one);
    return builder;
  }
  const nodes = async (count: number): Promise<Parameters<typeof knowledgeGraph>[0]> =>
    (await generations(count)).map((one, at) => ({
      speaker: `${at % 2}`,
      emotion: "anger",
      knowledge: turnKnowledge(one),
    }));
  async function addLive(some: Turn[]): Promise<void> {
    const live = explainer.live();
    for (const turn of some) await live.add(turn);
  }
  const probes: [string, number, Probe["prepare"]][] = [
    ["Explaining", 200, using(turns, explainAll)],
    ["Explaining, a turn at a time", 30, using(turns, addLive)],
    [
      "Knowledge",
      300,
      using(
        (count) => textsOf(turns(count)),
        (texts) => source.generate(texts),
      ),
    ],
    ["Sentiment of a turn's 20 phrases", 300, using(generations, (all) => all.map(turnKnowledge))],
    ["Algorithm 1", 300, using(nodes, (all) => knowledgeGraph(all, 2))],
    ["Event2Mind, English", 100, using((count) => events("en", count), inferrer.infer)],
    ["Event2Mind, Russian", 100, using((count) => events("ru", count), inferrer.infer)],
    ["Terminal view", 5000, using(explanations, (all) => all.map((one) => renderText(one)))],
    ["JSON and CSV", 5000, using(explanations, (all) => all.map((one) => renderJson(one) + renderCsv(one)))],
    ["HTML report", 5000, using(explanations, (all) => collected(createHtmlReport(), all).render())],
    ["Summary", 5000, using(explanations, (all) => collected(createSummary(), all).result())],
    [
      "Loading kec-mini",
      1,
      using(
        (count) => Array(count).fill(undefined),
        (all) => Promise.all(all.map(() => loadModel())),
      ),
    ],
  ];
  return probes.map(([feature, usual, prepare]) => ({ feature, through: "library", usual, prepare }));
}

function cliProbes({ turns, events }: Supply): Probe[] {
  const piped = (make: (count: number) => string, ...args: string[]): Probe["prepare"] =>
    using(make, (input) => runKec(args, input));
  const infer = ["event2mind", "infer", "--json"];
  const probes: [string, number, Probe["prepare"]][] = [
    ["Explaining", 200, piped((count) => WRITERS["JSON Lines"](turns(count)), "explain", "-", "--json")],
    ["Knowledge", 300, piped((count) => textsOf(turns(count)).join("\n"), "knowledge", "-", "--json")],
    ["Event2Mind, English", 100, piped((count) => events("en", count).join("\n"), ...infer)],
    ["Event2Mind, Russian", 100, piped((count) => events("ru", count).join("\n"), ...infer)],
  ];
  return probes.map(([feature, usual, prepare]) => ({ feature, through: "CLI", usual, prepare }));
}

/** A probe's requests are all sent at once. */
function httpProbes({ turns, events, serverUrl }: Supply): Probe[] {
  async function post(path: string, body: object): Promise<void> {
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`${serverUrl}/v1/${path}`, request);
    const answer = await response.text();
    if (!response.ok) throw new KecError("REQUEST_FAILED", `/v1/${path} answered ${response.status}: ${answer}`);
  }
  const posted = (path: string, make: (count: number) => object[]): Probe["prepare"] =>
    using(make, (bodies) => Promise.all(bodies.map((body) => post(path, body))));
  const inferred = (language: "en" | "ru"): Probe["prepare"] =>
    posted("event2mind", (count) => chunks(events(language, count), 100).map((some) => ({ events: some })));
  const probes: [string, number, Probe["prepare"]][] = [
    ["Explaining", 200, posted("explain", (count) => inTens(turns(count)))],
    ["Knowledge", 300, posted("knowledge", (count) => chunks(textsOf(turns(count)), 100).map((texts) => ({ texts })))],
    ["Event2Mind, English", 100, inferred("en")],
    ["Event2Mind, Russian", 100, inferred("ru")],
    ["Reading CSV", 500, posted("transcript", (count) => [{ text: WRITERS.CSV(turns(count)) }])],
  ];
  return probes.map(([feature, usual, prepare]) => ({ feature, through: "HTTP", usual, prepare }));
}

export async function allProbes(supply: Supply): Promise<Probe[]> {
  return [...(await libraryProbes(supply)), ...cliProbes(supply), ...httpProbes(supply), ...readerProbes(supply)];
}
