// 00:00:01.000 --> 00:00:03.000
// <v Ann Lee>It broke</v>          (Teams)
// Ann Lee: It broke                (Zoom)
import { type Conversation, InputError } from "@kec/core-graph";
import { decodeHTMLStrict } from "entities/decode";
import { clean, nameKey } from "../clean.js";
import { conversationLines, type Draft, extend, finishConversation } from "../draft.js";
import { quote } from "../native.js";
import { at, type Line, type Source } from "../source.js";
import { nameKind } from "./names.js";

interface Cue {
  line: number;
  start: string;
  end: string;
  text: string;
}

interface Speech extends Cue {
  speaker?: string;
}

const UNKNOWN = "Unknown";
const TIMING = /^\s*(\d[\d:.,]{3,15})\s*--?>\s*(\d[\d:.,]{3,15})/;
const VOICE = /<v(?:\.[^\s<>]{1,100})?\s([^<>]{0,200})>/i;
// Only WebVTT's own tags: Zoom does not escape a spoken "<".
const TAG = /<\/?(?:[bicuv]|lang|ruby|rt)(?:[.\s][^<>]{0,200})?>|<\d[\d:.]{3,15}>/gi;

function parseCues(lines: readonly Line[], source: Source): Cue[] {
  const cues: Cue[] = [];
  let block: Cue | "comment" | undefined = "comment";
  for (const [index, { text: raw, number }] of lines.entries()) {
    const text = clean(raw).trim();
    const timing = TIMING.exec(text);
    const isId = (!block || /^\d+$/.test(text)) && TIMING.test(clean(lines[index + 1]?.text ?? ""));
    if (timing) {
      block = { line: number, start: timing[1], end: timing[2], text: "" };
      cues.push(block);
    } else if (!text) block = undefined;
    else if (isId || block === "comment") continue;
    else if (block) block.text += ` ${text}`;
    else if (/^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/i.test(text)) block = "comment";
    else {
      throw new InputError(
        "MALFORMED_RECORD",
        `${at(source, number)}: ${quote(text)} is outside any cue. Start each cue with times such as 00:01.000 --> 00:03.000.`,
      );
    }
  }
  return cues;
}

function byVoiceTag(cue: Cue): Speech[] {
  const [unvoiced, ...parts] = cue.text.split(VOICE);
  const speeches: Speech[] = [{ ...cue, text: unvoiced }];
  for (let index = 0; index < parts.length; index += 2) {
    speeches.push({ ...cue, speaker: parts[index].trim() || UNKNOWN, text: parts[index + 1] });
  }
  return speeches;
}

function byNamePrefix(cues: readonly Cue[]): Speech[] {
  const matches = cues.map(({ text }) => /^ (?:(?:>>|-) )?([^:]{1,80}):(?: (.*))?$/s.exec(text));
  const counts = new Map<string | undefined, number>();
  for (const match of matches) counts.set(match?.[1], (counts.get(match?.[1]) ?? 0) + 1);
  return cues.map((cue, index) => {
    const [, name, text = ""] = matches[index] ?? [];
    const kind = name && nameKind(name.replace(/\([^()]*\)/g, ""));
    // Display names are free text, so any that recurs will do where every cue has one.
    const named = kind === "name" || kind === "unsure" || (!counts.has(undefined) && counts.get(name) !== 1);
    return named ? { ...cue, speaker: name, text } : cue;
  });
}

function plain(markup: string): string {
  return clean(decodeHTMLStrict(markup.replace(TAG, "")))
    .replace(/\s+/g, " ")
    .trim();
}

export async function readVtt(source: Source): Promise<Conversation> {
  const cues = parseCues(await conversationLines(source), source);
  const speeches = cues.some(({ text }) => VOICE.test(text)) ? cues.flatMap(byVoiceTag) : byNamePrefix(cues);
  const drafts: (Draft & { meta: { start: string; end: string } })[] = [];
  for (const { line, start, end, ...speech } of speeches) {
    const text = plain(speech.text);
    if (!text) continue;
    const last = drafts.at(-1);
    const speaker = speech.speaker ? plain(speech.speaker) : (last?.speaker ?? UNKNOWN);
    if (last && nameKey(last.speaker) === nameKey(speaker)) {
      extend(last, " ", text, source);
      last.meta.end = end;
    } else drafts.push({ line, speaker, text, meta: { start, end } });
  }
  if (drafts.length === 0 || !speeches.some(({ speaker }) => speaker)) {
    throw new InputError(
      "NO_TURNS",
      `${source.where}: no turns were found, as no cue has both a speaker and words. Export the transcript with speakers' names.`,
    );
  }
  return finishConversation(source.name, drafts, source);
}
