import { type Emotion, InputError, parseEmotion } from "@kec/core-graph";
import { attempt } from "../outcome.js";

const DATE = String.raw`(?:\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|(?:\p{L}{3,9},? )?(?:\p{L}{3,9}\.? \d{1,2}|\d{1,2} \p{L}{3,9}\.?),? \d{4})`;
const CLOCK = String.raw`\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,6})?(?: ?[AaPp]\.? ?[Mm]\b\.?)?(?:Z|[+-]\d\d:?\d\d| (?:UTC|GMT|[ECMP][SD]T|CES?T|BST))?`;
const TIME = `(?:${DATE}(?:T|,? (?:at )?))?${CLOCK}(?:,? ${DATE})?`;
const LEADING_TIME = new RegExp(
  String.raw`^(?:[[(] ?(${TIME}(?: ?-+>? ?${CLOCK})?|${DATE}|\d+m \d+s|\d+s) ?[\])]|(${TIME})(?=\s))\s*(?:[-–—|:]\s+)?`,
  "u",
);
const TRAILING_TIME = String.raw`(?: {0,3}[[(](?<after>${TIME})[\])]| {1,3}(?:- )?(?<bare>${TIME}))?`;
const NAME = String.raw`(?<name>[\p{L}\p{N}\p{Extended_Pictographic}@+~_][^:：()[\]{}<>"“”=;*\t]{0,59}?)`;
const TAG = String.raw`(?: {0,3}[[(](?<tag>[^()[\]:]{1,40})[\])])?`;
const SPEAKER = new RegExp(
  String.raw`^(?:\*\*)?${NAME}${TAG}${TRAILING_TIME}(?:\*\*)? {0,3}(?<colon>[:：])(?:\*\*(?=\s|$))?(?<text>.*)$`,
  "su",
);

/** `[10:02] Ann (anger): It broke`, where only the name and the colon are required. */
export interface SpeakerLine {
  name: string;
  tag?: string;
  time?: string;
  text: string;
  indented: boolean;
  /** No space follows the colon, as in "Ann:hi" but also "key:value". */
  tight: boolean;
}

export function parseSpeakerLine(line: string): SpeakerLine | undefined {
  const trimmed = line.trimStart();
  const leading = LEADING_TIME.exec(trimmed);
  const groups = SPEAKER.exec(trimmed.slice(leading?.[0].length))?.groups;
  if (!groups) return undefined;
  const { name, tag, after, bare, colon, text } = groups;
  // Addresses, paths, times, ratios and CSV rows.
  if (/^[/\\]/.test(text) || (/\d$/.test(name) && /^\d/.test(text)) || /,\S/.test(name)) return undefined;
  const time = leading?.[1] ?? leading?.[2] ?? after ?? bare;
  return {
    name: name.trim(),
    tag: tag?.trim(),
    time,
    text: text.trim(),
    indented: trimmed !== line,
    tight: colon === ":" && /^\S/.test(text),
  };
}

/** A bracketed time with no speaker after it, as in "[10:02] Ann joined". */
export function isTimedNotice(line: string): boolean {
  return LEADING_TIME.exec(line)?.[1] !== undefined;
}

export function tagEmotion(tag: string | undefined): Emotion | undefined {
  const emotion = tag ? attempt(() => parseEmotion(tag, "")) : undefined;
  return emotion instanceof InputError ? undefined : emotion;
}
