import { InputError } from "@kec/core-graph";
import { byDimension, type Dimension } from "../corpus/index.js";
import { RECALL_DEPTH } from "../metrics/recall.js";
import { detectLanguage, joinTokens, type Language, tokenizeEvent } from "../text/index.js";
import { type AnswerModel, bundledModel, loadModel } from "./load.js";
import { type Answer, readableAnswers } from "./readable.js";

/** The corpora's events have about five words. */
const MOST_CHARACTERS = 1000;

/** Each dimension has up to ten distinct answers, likeliest first. `none` says that there is no intent or reaction. */
export interface Inference extends Record<Dimension, Answer[]> {
  event: string;
  language: Language;
  /** The event as the model read it, such as "PersonX drinks coffee". */
  readAs: string;
}

export interface InferOptions {
  /** A trained model's folder. By default each event goes to the bundled model of its language. */
  model?: string;
  /** Detected for each event by default. */
  language?: Language;
  /** How many answers to keep, up to ten. */
  top?: number;
  /** Receives the error of an event that cannot be read, which is then skipped. Without it, the error is thrown. */
  onError?: (error: InputError) => void;
}

export interface Event2Mind {
  infer(events: readonly string[]): Promise<Inference[]>;
  /** Frees the native memory. */
  dispose(): Promise<void>;
}

function tokensOf(event: string): string[] | InputError {
  if (event.length > MOST_CHARACTERS) {
    const message = `The event "${event.slice(0, 40)}…" has over ${MOST_CHARACTERS} characters. Give one short sentence.`;
    return new InputError("EVENT_TOO_LONG", message);
  }
  const tokens = tokenizeEvent(event);
  if (tokens.some((token) => /[\p{Script=Latin}\p{Script=Cyrillic}]/u.test(token))) return tokens;
  const message = `The event "${event}" has no English or Russian words. Give a sentence such as "Anna drinks coffee".`;
  return new InputError("EMPTY_EVENT", message);
}

/** A model is loaded when the first event needs it. */
export function createEvent2Mind({ model, language, top = RECALL_DEPTH, onError }: InferOptions = {}): Event2Mind {
  const models = new Map<string, Promise<AnswerModel>>();

  function modelIn(folder: string): Promise<AnswerModel> {
    const loading = models.get(folder) ?? loadModel(folder);
    models.set(folder, loading);
    return loading;
  }

  function read(event: string): { event: string; tokens: string[]; language: Language }[] {
    const tokens = tokensOf(event);
    if (Array.isArray(tokens)) return [{ event, tokens, language: language ?? detectLanguage(event) }];
    if (!onError) throw tokens;
    onError(tokens);
    return [];
  }

  return {
    async infer(events: readonly string[]): Promise<Inference[]> {
      const readable = events.flatMap(read);
      const results: Inference[] = Array(readable.length);
      for (const spoken of new Set(readable.map((one) => one.language))) {
        const places = [...readable.keys()].filter((at) => readable[at].language === spoken);
        const answering = await modelIn(model ?? bundledModel(spoken));
        for (const [row, answers] of (await answering.generate(places.map((at) => readable[at].tokens))).entries()) {
          const { event, tokens } = readable[places[row]];
          const shown = byDimension((dimension) => readableAnswers(answers[dimension]).slice(0, top));
          results[places[row]] = { event, language: spoken, readAs: joinTokens(tokens), ...shown };
        }
      }
      return results;
    },
    async dispose(): Promise<void> {
      const loads = await Promise.allSettled(models.values());
      models.clear();
      for (const load of loads) if (load.status === "fulfilled") await load.value.dispose();
    },
  };
}
