export interface Prompt {
  /** Cut, if the prompt would pass the model's limit. */
  text: string;
  /** Follows the text, and is never cut: " xReact [GEN]". */
  suffix: string;
}

export interface Generation {
  /** Best first, without special tokens. */
  texts: string[];
  /** Whether the prompt's text was cut. */
  truncated: boolean;
}

/** From the checkpoint. Lengths count the decoder's start token, as in Hugging Face's `generate`. */
export interface GenerationSettings {
  minLength: number;
  maxLength: number;
  lengthPenalty: number;
  earlyStopping: boolean;
  /** No run of this many tokens appears twice; 0 allows any. */
  noRepeatNgram: number;
  startToken: number;
  endToken: number;
  forcedFirstToken?: number;
  forcedLastToken?: number;
}

export interface TextGenerator {
  /** The same for the same weights, tokenizer and settings, wherever they are stored. */
  identity: string;
  settings: GenerationSettings;
  /** A result for each prompt, in order. */
  generate(prompts: Prompt[], options: { beams: number; returned: number }): Promise<Generation[]>;
  dispose(): Promise<void>;
}
