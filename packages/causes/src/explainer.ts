import { type Conversation, type ExplainedTurn, type Explanation, InputError } from "@kec/core-graph";
import { type ConversationInput, parseConversation, parseTurn, type TurnInput } from "@kec/transcripts";
import { describeTurns } from "./prediction/describe.js";
import { gather } from "./prediction/gather.js";
import { type ModelOptions, openModel } from "./prediction/open.js";
import { type Past, TURNS_PER_ROUND } from "./prediction/predictor.js";
import { isMostlyEnglish } from "./text/language.js";

const NOT_ENGLISH = "mostly not in English, the only language that this model reads";

export interface LiveConversation {
  /** Explains the next turn. A turn that is refused leaves the conversation as it was. */
  add(turn: TurnInput): Promise<ExplainedTurn>;
}

export interface ExplainAllOptions {
  /** Gets each conversation's error, and lets the rest go on. Without it, the first error is thrown. */
  onError?(error: InputError): void;
  /** The number of turns finished so far. */
  onProgress?(turns: number): void;
}

export interface Explainer {
  explain(conversation: ConversationInput): Promise<Explanation>;
  /** In order, in batches, and in flat memory. It takes checked conversations, as @kec/transcripts yields them. */
  explainAll(
    conversations: AsyncIterable<Conversation> | Iterable<Conversation>,
    options?: ExplainAllOptions,
  ): AsyncGenerator<Explanation>;
  /** One turn at a time, at a flat cost, with the same results as the whole conversation would get. */
  live(): LiveConversation;
  dispose(): Promise<void>;
}

export async function createExplainer(options: ModelOptions = {}): Promise<Explainer> {
  const open = await openModel(options);
  const piecesOf = (word: string): number[] => open.model.encoder.tokenizer.wordIds(word);

  async function explainBatch(
    conversations: Conversation[],
    onProgress?: (turns: number) => void,
  ): Promise<Explanation[]> {
    const readable = conversations.map(({ turns }) => !open.model.english || isMostlyEnglish(turns, piecesOf));
    const given = conversations.map(({ turns }, at) => (readable[at] ? turns : []));
    const scored = await open.predictor.predict(
      given.map((turns) => ({ past: [], turns })),
      onProgress,
    );
    const described = await describeTurns(
      open,
      scored.map(({ turns }, at) => ({ count: 0, past: [], given: given[at], scored: turns })),
    );
    return conversations.map(({ id, meta }, at) => ({
      id,
      ...(meta !== undefined && { meta }),
      ...(!readable[at] && { skipped: NOT_ENGLISH }),
      turns: described[at],
    }));
  }

  /** Retries a failed batch by halves, so that a bad conversation costs only itself. */
  async function* explainIsolating(
    batch: Conversation[],
    { onError, onProgress }: ExplainAllOptions,
  ): AsyncGenerator<Explanation> {
    const outcome = await explainBatch(batch, onProgress).catch((error: unknown) => {
      if (error instanceof InputError) return error;
      throw error;
    });
    if (Array.isArray(outcome)) {
      yield* outcome;
    } else if (batch.length > 1) {
      const half = Math.ceil(batch.length / 2);
      for (const part of [batch.slice(0, half), batch.slice(half)]) yield* explainIsolating(part, { onError });
    } else {
      const error = new InputError(outcome.code, `Conversation ${JSON.stringify(batch[0].id)}: ${outcome.message}`, {
        cause: outcome,
      });
      if (!onError) throw error;
      onError(error);
    }
  }

  return {
    async explain(conversation) {
      return (await explainBatch([parseConversation(conversation, "conversation")]))[0];
    },

    async *explainAll(conversations, { onError, onProgress } = {}) {
      let done = 0;
      for await (const batch of gather(conversations, ({ turns }) => turns.length, 2 * TURNS_PER_ROUND)) {
        yield* explainIsolating(batch, { onError, onProgress: (turns) => onProgress?.(done + turns) });
        for (const { turns } of batch) done += turns.length;
      }
    },

    live() {
      let [count, past]: [number, Past] = [0, []];
      let queue: Promise<unknown> = Promise.resolve();
      async function advance(input: TurnInput): Promise<ExplainedTurn> {
        const given = [parseTurn(input, count + 1, "conversation")];
        const [scored] = await open.predictor.predict([{ past, turns: given }]);
        const [[explained]] = await describeTurns(open, [{ count, past, given, scored: scored.turns }]);
        [count, past] = [count + 1, scored.past];
        return explained;
      }
      return {
        add(turn) {
          // Turns that are added without waiting still take effect in order.
          const result = queue.then(() => advance(turn));
          queue = result.catch(() => {});
          return result;
        },
      };
    },

    dispose: open.dispose,
  };
}

let bundled: Promise<Explainer> | undefined;

/** Explains a conversation with kec-mini, which is loaded on the first call and kept. */
export async function explain(conversation: ConversationInput): Promise<Explanation> {
  bundled ??= createExplainer();
  return (await bundled).explain(conversation);
}
