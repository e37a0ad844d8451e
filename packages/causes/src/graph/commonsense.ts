import { openKnowledgeSource } from "@kec/comet-client";
import { type Emotion, edgePhrases, selectKnowledge } from "@kec/core-graph";
import { turnKnowledge } from "@kec/sentiment";
import { memoiseBatches } from "../memoise.js";
import type { Model } from "../model/model.js";
import { authorsEdges } from "./fixed-edges.js";
import { bestReaction } from "./reaction.js";

export const AUTHORS_EDGES = "authors";
/** A batch's worth, so that what was generated for the graph is still there to be shown. */
const REMEMBERED_TURNS = 2048;

export interface LinkEnd {
  speaker: string;
  text: string;
  emotion: Emotion;
  /** Identifies the conversation up to and including this turn. */
  history: string;
}

/** From a turn to one `distance` turns later. */
export interface Link {
  source: LinkEnd;
  target: LinkEnd;
  distance: number;
}

export interface LinkKnowledge {
  /** What the encoder reads, with "none" for each empty set. */
  phrases: string[];
  /** What a person is shown: those of the emotion's own polarity, reactions first. The neutral ones read as noise. */
  telling: string[];
  /** The best guess at how the target's speaker reacts to the source, selected or not. */
  reaction?: string;
}

export interface Commonsense {
  /** Opens the same source again, from any working folder. */
  name: string;
  knowledgeOn(links: readonly Link[]): Promise<LinkKnowledge[]>;
  dispose(): Promise<void>;
}

/** Algorithm 1 over a knowledge source, which is asked only about the turns that a link starts from. */
export async function openCommonsense({
  architecture: { knowledge: name, neutralKnowledge },
  components,
}: Pick<Model, "architecture" | "components">): Promise<Commonsense> {
  const knowledgeOn = components?.knowledgeOn ?? (name === AUTHORS_EDGES && (await authorsEdges()));
  if (knowledgeOn) return { name, knowledgeOn, dispose: async () => {} };
  const source = await openKnowledgeSource(name);
  const generate = memoiseBatches(
    (text: string) => text,
    async (texts) =>
      (await source.generate(texts)).map((generations) => ({ generations, knowledge: turnKnowledge(generations) })),
    REMEMBERED_TURNS,
  );
  return {
    name: source.name,
    async knowledgeOn(links: readonly Link[]): Promise<LinkKnowledge[]> {
      const generated = await generate(links.map(({ source }) => source.text));
      return links.map(({ source, target }, at) => {
        const { generations, knowledge } = generated[at];
        const reactions = source.speaker === target.speaker ? generations.xReact : generations.oReact;
        const sets = selectKnowledge({ ...source, knowledge }, target, { neutralKnowledge });
        const polar = sets.at(-1) ?? [];
        return {
          phrases: edgePhrases(sets),
          telling: [...reactions.filter((phrase) => polar.includes(phrase)), ...polar],
          reaction: bestReaction(reactions, target.emotion),
        };
      });
    },
    dispose: (): Promise<void> => source.dispose(),
  };
}
