import { InputError } from "@kec/core-graph";
import { NETWORK_CONFIG, type NetworkConfig } from "@kec/dagnet";
import { z } from "zod";

/** The choices that define a model, whatever its weights. */
export interface Architecture {
  network: NetworkConfig;
  /** How the encoder's token states become one vector. The paper takes their maximum. */
  pooling: "max" | "mean";
  /** Rewrites punctuation and emoji to one spelling before tokenising. */
  normalise: boolean;
  /** Beyond the paper: each turn is encoded after those before it, in passages of up to this many tokens. 0 for alone. */
  passageTokens: number;
  /** False hides every text from the model: the floor for what words add. */
  words: boolean;
  /** A source of @kec/comet-client, or "authors" for the edges that the KEC authors selected for RECCON-DD. */
  knowledge: string;
  /** Line 14 of Algorithm 1. False is Table 3's "- neutral knowledge". */
  neutralKnowledge: boolean;
  /** How many earlier turns can be a turn's cause. */
  lookBack: number;
  /** Whether it also recognises emotions, for turns without a label. */
  recogniser: boolean;
}

export const ARCHITECTURE_FIELDS: { [Field in keyof Architecture]: z.ZodType<Architecture[Field]> } = {
  network: NETWORK_CONFIG.prefault({}),
  pooling: z.enum(["max", "mean"]).default("max"),
  normalise: z.boolean().default(false),
  passageTokens: z.int().min(0).default(0),
  words: z.boolean().default(true),
  knowledge: z.string().default("bundled"),
  neutralKnowledge: z.boolean().default(true),
  lookBack: z.int().min(1).default(64),
  recogniser: z.boolean().default(false),
};

/** The source that the user named, or else the model's own. A model may be someone else's, so it cannot name a server. */
export function chooseKnowledge(named: string | undefined, { knowledge: recorded }: Architecture): string {
  if (named !== undefined || !recorded.includes("://")) return named ?? recorded;
  throw new InputError(
    "UNNAMED_KNOWLEDGE_SERVER",
    `The model takes its knowledge from the server ${recorded}, which would receive your texts. ` +
      "To allow that, give its address with --knowledge; or choose another source, such as --knowledge bundled.",
  );
}
