// Turns → vectors → emotions → knowledge graph → DAG → pair logits, for any number of conversations at once.
import type { Emotion, Turn } from "@kec/core-graph";
import { CONTEXT_TURNS, decideEmotion } from "@kec/emotions";
import type { Commonsense, LinkEnd } from "../graph/commonsense.js";
import { linkTurns, withEmotions } from "../graph/turns.js";
import type { Model } from "../model/model.js";
import { tokeniseTurns } from "../text/tokenise.js";
import { createCauseReader, type EncodedTurn } from "./cause-reader.js";
import { createEmotionReader } from "./emotion-reader.js";
import type { Vectors } from "./vectors.js";

/** A round takes this many turns at most from a conversation, and fills up with others. */
const TURNS_PER_CONVERSATION = 256;
export const TURNS_PER_ROUND = 1024;

/** The end of a conversation so far: all that is needed to go on. Start one with `[]`. */
export type Past = readonly EncodedTurn[];

export interface Continuation {
  past: Past;
  turns: readonly Turn[];
}

export interface ScoredTurn extends LinkEnd {
  emotionProbability: number;
  /** By distance, from the turn itself back. Empty for a neutral turn. */
  logits: Float32Array;
}

export interface Scored {
  past: Past;
  turns: ScoredTurn[];
}

export interface Predictor {
  predict(continuations: readonly Continuation[], onProgress?: (turnsDone: number) => void): Promise<Scored[]>;
  dispose(): Promise<void>;
}

/** The caller keeps, and disposes of, `vectors` and `commonsense`. */
export function createPredictor(model: Model, vectors: Vectors, commonsense: Commonsense): Predictor {
  const emotionReader = createEmotionReader(model, vectors);
  const causeReader = createCauseReader(model, vectors);
  const remembered = Math.max(model.architecture.lookBack, model.architecture.network.window, CONTEXT_TURNS);

  async function runRound(round: Continuation[]): Promise<Scored[]> {
    const tokenised = round.map(({ past, turns }) => [...past, ...tokeniseTurns(model, turns, past.at(-1))]);
    const unlabelled = round.flatMap(({ past, turns }, dialogue) =>
      turns.flatMap(({ emotion }, at) => (emotion ? [] : [{ turns: tokenised[dialogue], index: past.length + at }])),
    );
    const recognised = (await emotionReader.logits(unlabelled)).map((logits) =>
      decideEmotion(logits, model.emotionCalibration),
    );
    let next = 0;
    const emotions = round.map(({ turns }) =>
      turns.map(({ emotion }): { emotion: Emotion; probability: number } =>
        emotion ? { emotion, probability: 1 } : recognised[next++],
      ),
    );

    const spans = round.map(({ past }, dialogue) => {
      const own = withEmotions(
        tokenised[dialogue].slice(past.length),
        emotions[dialogue].map(({ emotion }) => emotion),
        past.at(-1),
      );
      return { turns: [...past, ...own], from: past.length };
    });
    const linked = await linkTurns(model, commonsense, spans);
    const encoded = await causeReader.encode(round.map(({ past }, dialogue) => ({ past, turns: linked[dialogue] })));
    const encodedSpans = round.map(({ past }, dialogue) => ({
      turns: [...past, ...encoded[dialogue]],
      from: past.length,
    }));
    const logits = await causeReader.logits(encodedSpans);

    return encodedSpans.map(({ turns }, dialogue) => ({
      past: turns.slice(-remembered),
      turns: encoded[dialogue].map(({ speaker, text, emotion, history }, at) => ({
        ...{ speaker, text, emotion, history },
        emotionProbability: emotions[dialogue][at].probability,
        logits: logits[dialogue][at],
      })),
    }));
  }

  return {
    async predict(continuations, onProgress) {
      const results = continuations.map(({ past }): Scored => ({ past, turns: [] }));
      const left = (at: number): number => continuations[at].turns.length - results[at].turns.length;
      // Longest first: a round is padded to its first conversation, and the others are then close to it.
      let waiting = [...continuations.keys()].filter((at) => left(at) > 0);
      for (let done = 0; waiting.length > 0; onProgress?.(done)) {
        waiting.sort((a, b) => left(b) - left(a));
        const length = Math.min(left(waiting[0]), TURNS_PER_CONVERSATION);
        const members = waiting.slice(0, Math.floor(TURNS_PER_ROUND / length));
        const round = members.map((at) => {
          const { past, turns } = results[at];
          return { past, turns: continuations[at].turns.slice(turns.length, turns.length + length) };
        });
        for (const [member, { past, turns }] of (await runRound(round)).entries()) {
          results[members[member]].past = past;
          results[members[member]].turns.push(...turns);
          done += turns.length;
        }
        waiting = waiting.filter((at) => left(at) > 0);
      }
      return results;
    },
    async dispose() {
      await Promise.all([emotionReader.dispose(), causeReader.dispose()]);
    },
  };
}
