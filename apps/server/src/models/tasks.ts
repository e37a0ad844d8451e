// The work of a model process. Each task turns a batch of JSON bodies into as many JSON answers.
import { validate } from "@kec/assets";
import { createExplainer, type Explainer, loadModel } from "@kec/causes";
import { type KnowledgeSource, knowledgeLine, openKnowledgeSource, ratedKnowledge } from "@kec/comet-client";
import { type Conversation, type Explanation, InputError, KecError, messageOf } from "@kec/core-graph";
import { createEvent2Mind } from "@kec/event2mind";
import { parseConversation, parseConversations } from "@kec/transcripts";
import { EVENTS, TEXTS, TRANSCRIPT } from "../schemas.js";
import { identityOf } from "./identity.js";
import { failureOf, type Outcome, type Setup, type TaskName } from "./messages.js";

const WHERE = "request";
const MOST_PROBLEMS = 20;

/** `read` checks one body, so that most bad requests never join a batch. */
interface Task<Request = unknown> {
  read(body: unknown): Request;
  answer(requests: Request[]): Promise<unknown[]>;
}

export type Tasks = Record<TaskName, Task>;

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body.replace(/^\ufeff/, ""));
  } catch (error) {
    throw new InputError("MALFORMED_JSON", `${WHERE}: the body is not JSON (${messageOf(error)}). Send one object.`);
  }
}

/** A batch that fails is split, so that a bad request costs only itself. */
async function answerIsolating(task: Task, requests: unknown[]): Promise<Outcome[]> {
  try {
    return (await task.answer(requests)).map((answer) => ({ value: JSON.stringify(answer) }));
  } catch (error) {
    if (requests.length <= 1) return [{ failure: failureOf(error) }];
    const half = Math.ceil(requests.length / 2);
    const first = await answerIsolating(task, requests.slice(0, half));
    return [...first, ...(await answerIsolating(task, requests.slice(half)))];
  }
}

export async function answerEach(task: Task, bodies: string[]): Promise<Outcome[]> {
  const requests: unknown[] = [];
  const refusals = bodies.map((body): Outcome | undefined => {
    try {
      requests.push(task.read(parseJson(body)));
      return undefined;
    } catch (error) {
      return { failure: failureOf(error) };
    }
  });
  const answers = await answerIsolating(task, requests);
  return refusals.map((refusal) => refusal ?? (answers.shift() as Outcome));
}

/** Computes all the lists' items in one call, and deals the results back. */
async function together<Item, Result>(
  lists: Item[][],
  compute: (items: Item[]) => Promise<Result[]>,
): Promise<Result[][]> {
  const results = await compute(lists.flat());
  return lists.map(({ length }) => results.splice(0, length));
}

function explainTask(explainer: Explainer, maxTurns: number): Task<Conversation> {
  return {
    read(body) {
      const conversation = parseConversation(body, WHERE, "conversation");
      if (conversation.turns.length <= maxTurns) return conversation;
      const message = `${WHERE}: the conversation has more than ${maxTurns} turns. Split it, or use kec explain.`;
      throw new InputError("LIMIT_EXCEEDED", message);
    },
    async answer(conversations) {
      const explanations: Explanation[] = [];
      for await (const explanation of explainer.explainAll(conversations)) explanations.push(explanation);
      return explanations;
    },
  };
}

/** A queue's batch. As in a local run, a bad conversation is reported in its place and the rest go on. */
function archiveTask(explainer: Explainer): Task<Conversation[]> {
  async function explainEach(conversations: Conversation[]): Promise<Outcome<Explanation>[]> {
    const outcomes: Outcome<Explanation>[] = [];
    const onError = (error: InputError): number => outcomes.push({ failure: failureOf(error) });
    for await (const value of explainer.explainAll(conversations, { onError })) outcomes.push({ value });
    return outcomes;
  }
  return { read: (body) => body as Conversation[], answer: (batches) => together(batches, explainEach) };
}

function transcriptTask(): Task<string> {
  async function read(text: string): Promise<{ conversations: Conversation[]; problems: string[] }> {
    const errors: InputError[] = [];
    const conversations = await parseConversations(text, { onError: (error) => errors.push(error) });
    if (conversations.length === 0 && errors.length > 0) throw errors[0];
    const problems = errors.slice(0, MOST_PROBLEMS).map(messageOf);
    if (errors.length > MOST_PROBLEMS) problems.push(`${errors.length - MOST_PROBLEMS} more records cannot be read.`);
    return { conversations, problems };
  }
  return { read: (body) => validate(TRANSCRIPT, body, WHERE).text, answer: (texts) => Promise.all(texts.map(read)) };
}

function knowledgeTask(source: KnowledgeSource): Task<string[]> {
  async function generate(texts: string[]): Promise<unknown[]> {
    const records: unknown[] = [];
    for await (const knowledge of ratedKnowledge(source, texts)) records.push(JSON.parse(knowledgeLine(knowledge)));
    return records;
  }
  return {
    read: (body) => validate(TEXTS, body, WHERE).texts,
    answer: async (lists) => (await together(lists, generate)).map((results) => ({ results })),
  };
}

function event2MindTask(): Task<string[]> {
  const { infer } = createEvent2Mind();
  return {
    read: (body) => validate(EVENTS, body, WHERE).events,
    answer: async (lists) => (await together(lists, infer)).map((results) => ({ results })),
  };
}

/**
 * Compiles the model before the first request, and has it take now the working memory of the longest turns, which ONNX
 * Runtime keeps from whenever it first needs it. Neutral turns ask no knowledge source.
 */
async function warmUp(explainer: Explainer): Promise<void> {
  const turns = ["is", "was"].map((verb) => ({ speaker: "A", text: `it ${verb} `.repeat(256), emotion: "neutral" }));
  await explainer.explain({ turns });
}

export async function openTasks({ choice, source, maxTurns = Infinity, identity }: Setup): Promise<Tasks> {
  const model = await loadModel(choice.model);
  if (identity !== undefined && identity !== identityOf(model, choice)) {
    throw new KecError("MODEL_CHANGED", "The model's files have changed since this worker started. Start it again.");
  }
  const explainer = await createExplainer({ ...choice, model });
  await warmUp(explainer);
  return {
    explain: explainTask(explainer, maxTurns),
    archive: archiveTask(explainer),
    transcript: transcriptTask(),
    knowledge: knowledgeTask(await openKnowledgeSource(source)),
    event2mind: event2MindTask(),
  };
}
