import { dataFile } from "@kec/assets";
import { InputError } from "@kec/core-graph";
import type { Language } from "../text/index.js";
import { readEventRows } from "./csv.js";
import type { EventRow } from "./row.js";
import { splitByEvent } from "./split.js";

export const EVENT_SPLITS = ["train", "dev", "test", "paper-train", "paper-dev"] as const;
export type EventSplit = (typeof EVENT_SPLITS)[number];

/**
 * A published corpus. `train`, `dev` and `test` share no event: in English they are the published files, and in
 * Russian a seeded 80/10/10 split of the paper's 30,165 rows. `paper-train` and `paper-dev` are the published files in
 * either language; in Russian, 85% of the dev rows have an event that is also in train.
 */
export async function loadEventCorpus(language: Language, split: EventSplit): Promise<EventRow[]> {
  if (!EVENT_SPLITS.includes(split)) {
    throw new InputError("UNKNOWN_SPLIT", `There is no split "${split}". Use one of ${EVENT_SPLITS.join(", ")}.`);
  }
  if (split === "paper-train") return readPublished(language, "train");
  if (split === "paper-dev") return readPublished(language, "dev");
  if (language === "en") return readPublished(language, split);
  return splitByEvent([...(await readPublished("ru", "train")), ...(await readPublished("ru", "dev"))])[split];
}

async function readPublished(language: Language, part: string): Promise<EventRow[]> {
  const name = language === "en" ? `event2mind-en/${part}.csv` : `event2mind-ru/rus_${part}.csv`;
  return readEventRows(await dataFile(name));
}
