import { z } from "zod";

/** The defaults are the paper's (section 4.3). */
export interface NetworkConfig {
  /** d_u: the width of nodes and of every GRU. */
  width: number;
  layers: number;
  /** w_c and w_k: how many earlier turns send an edge to each turn. */
  window: number;
  /** 0 is Table 3's "- emotion embs". */
  emotionWidth: number;
  /** GRU_k of Equation 8. Off is Table 3's "- contextual knowledge unit". */
  contextualKnowledgeUnit: boolean;
  /** GRU_s of Equation 9. Off is Table 3's "- self-loop knowledge unit". */
  selfLoopKnowledgeUnit: boolean;
  /** Adds W_k k to each neighbour in Equation 4. With both units off, it is section 5.1's variant. */
  knowledgeInMessage: boolean;
  /** Beyond the paper: the width of distance, speaker and emotion embeddings in the pair scorer; 0 for none. */
  pairFeatureWidth: number;
  /** In the pair scorer. */
  dropout: number;
  /** Beyond the paper: on the encoder's vectors, which a frozen encoder never varies. */
  inputDropout: number;
}

export const NETWORK_CONFIG: z.ZodType<NetworkConfig> = z.strictObject({
  width: z.int().min(1).default(300),
  layers: z.int().min(0).default(5),
  window: z.int().min(1).default(2),
  emotionWidth: z.int().min(0).default(200),
  contextualKnowledgeUnit: z.boolean().default(true),
  selfLoopKnowledgeUnit: z.boolean().default(true),
  knowledgeInMessage: z.boolean().default(false),
  pairFeatureWidth: z.int().min(0).default(0),
  dropout: z.number().min(0).lt(1).default(0.1),
  inputDropout: z.number().min(0).lt(1).default(0),
});
