import type { InputError } from "@kec/core-graph";

/** `json` covers every JSON and JSON Lines shape, which each record's fields tell apart. */
export const FORMATS = ["json", "csv", "tsv", "text", "vtt", "whatsapp"] as const;
export type Format = (typeof FORMATS)[number];

/** Header names of a CSV or TSV file, where they are not the usual ones. */
export interface Columns {
  speaker?: string;
  text?: string;
  emotion?: string;
  causes?: string;
  conversation?: string;
}

export interface ReadOptions {
  /** By default, recognised from each file's first lines and its extension. */
  format?: Format;
  columns?: Columns;
  /** Receives each bad record or file, and the rest go on. Without it, the first one throws. */
  onError?: (error: InputError) => void;
}
