import { EMOTIONS, type Emotion } from "@kec/core-graph";
import { type CorpusName, describeCorpus, loadCorpus } from "./corpora.js";
import type { Split } from "./labelled.js";
import { PROTOCOLS } from "./pairs.js";
import { type PairScores, previousTurnRule, scorePairs } from "./scores.js";

export interface CorpusStatistics {
  corpus: CorpusName;
  split: Split;
  conversations: number;
  turns: number;
  emotions: Record<Emotion, number>;
  /** Each protocol's pair counts, with the score of `previousTurnRule`. Empty for a corpus without causes. */
  rule: PairScores[];
}

export async function corpusStatistics(corpus: CorpusName, split: Split): Promise<CorpusStatistics> {
  const conversations = await loadCorpus(corpus, split);
  const turns = conversations.flatMap((conversation) => conversation.turns);
  const emotions = EMOTIONS.map((emotion) => [emotion, turns.filter((turn) => turn.emotion === emotion).length]);
  const protocols = describeCorpus(corpus).hasCauses ? PROTOCOLS : [];
  return {
    corpus,
    split,
    conversations: conversations.length,
    turns: turns.length,
    emotions: Object.fromEntries(emotions),
    rule: protocols.map((protocol) => scorePairs(conversations, protocol, previousTurnRule(conversations))),
  };
}
