// Ann: It broke again.
// Note: this is the second one.
// Bob: Sorry!
import { type Conversation, InputError } from "@kec/core-graph";
import { clean, isDivider, nameKey } from "../clean.js";
import { conversationLines, type Draft, extend, finishConversation } from "../draft.js";
import { checkLimit } from "../limits.js";
import { quote } from "../native.js";
import { at, type Source } from "../source.js";
import { type NameKind, nameKind } from "./names.js";
import { isTimedNotice, parseSpeakerLine, type SpeakerLine, tagEmotion } from "./speaker-line.js";

/** More lines than this before the first turn are not a title. */
export const TITLE_LINES = 20;

interface Candidate extends SpeakerLine {
  line: number;
  key: string;
  kind: NameKind;
}

function isPlausible({ kind }: Candidate): boolean {
  return kind === "name" || kind === "unsure";
}

/** Where turns are timed, a time marks a speaker whatever the name, and names above a gap are a heading. */
function timedStarts(candidates: readonly Candidate[]): Candidate[] {
  const likely = candidates.filter((candidate) => candidate.time || isPlausible(candidate));
  const timed = likely.filter(({ time }) => time);
  const first = likely.indexOf(timed[0]);
  const habit =
    first === 0
      ? timed.length * 2 >= likely.length
      : timed.length * 2 > likely.length && timed[0].line > likely[first - 1].line + 1;
  return habit ? timed : [];
}

/** Decides, from the whole file, which names before a colon are speakers. */
function findSpeakers(all: readonly Candidate[], source: Source): Set<string> {
  const candidates = all.find(isPlausible)?.indented ? all : all.filter(({ indented }) => !indented);
  const timed = timedStarts(candidates);
  if (timed.length > 0) return new Set(timed.map(({ key }) => key));

  const counts = new Map<string, number>();
  for (const { key } of candidates) counts.set(key, (counts.get(key) ?? 0) + 1);
  const likely = candidates.filter(isPlausible);
  const sure = likely.filter(({ key, kind }, index) => kind === "name" || counts.get(key) !== 1 || index === 0);
  const speakers = new Set(sure.map(({ key }) => key));
  const lowerCase = sure.some(({ name }) => /^\p{Ll}/u.test(name));
  const spaced = sure.some(({ tight }) => !tight);
  for (const { key, tight } of likely) if (lowerCase && !(tight && spaced)) speakers.add(key);

  const doubtful = candidates.find(({ key, kind, tight }) => {
    if (speakers.has(key) || tight) return false;
    // Whatever takes turns like a speaker may be one, such as "my boss".
    const count = counts.get(key) ?? 0;
    return (
      kind === "unsure" ||
      (speakers.size === 1 && count > 1) ||
      (kind === "sentence" && count > 2 && count * 10 > likely.length)
    );
  });
  if (!doubtful) return speakers;
  throw new InputError(
    "AMBIGUOUS",
    `${at(source, doubtful.line)}: ${quote(doubtful.name)} may be a speaker or part of the turn before. ` +
      'Write a speaker like a name ("Ann Lee"), or indent a line that continues a turn.',
  );
}

/** Reads "Ann (anger)" as a label, "Ann (laughing)" as a note where there is also a plain "Ann", and else as a name. */
function toDrafts(starts: readonly Candidate[]): Draft[] {
  const tags = new Set(starts.map(({ tag }) => tag));
  const labels = new Set([...tags].filter(tagEmotion));
  // "Agent (Joy)" is somebody's name, unless the file has other labels.
  if (labels.size === 1) labels.delete("Joy");
  const labelled = new Set(starts.filter(({ tag }) => labels.has(tag)).map(({ key }) => key));
  const untagged = new Set(starts.filter(({ tag }) => !tag).map(({ key }) => key));
  return starts.map(({ line, name, key, tag, time, text }): Draft => {
    const draft = { line, speaker: name, text, meta: time ? { time } : undefined };
    if (!tag) return draft;
    if (labelled.has(key)) return { ...draft, emotion: tag };
    return untagged.has(key)
      ? { ...draft, meta: { ...draft.meta, note: tag } }
      : { ...draft, speaker: `${name} (${tag})` };
  });
}

export async function readText(source: Source): Promise<Conversation> {
  const lines = (await conversationLines(source)).map(({ text, number }) => ({ text: clean(text), number }));
  const kinds = new Map<string, NameKind>();
  const candidates = lines.flatMap(({ text, number }): Candidate[] => {
    const found = parseSpeakerLine(text);
    if (!found) return [];
    const kind = kinds.get(found.name) ?? nameKind(found.name);
    kinds.set(found.name, kind);
    // Only a known speaker starts a turn with what looks like "Great :)" or "Room:12".
    const odd = found.tight && /^(?:[()\d:-]|[DPp]$)/.test(found.text);
    return [{ ...found, line: number, key: nameKey(found.name), kind: odd ? "sentence" : kind }];
  });
  const speakers = findSpeakers(candidates, source);
  const starts = candidates.filter(({ key }) => speakers.has(key));
  if (starts.length === 0) throw unrecognised(source.where, "no turns were found");
  checkLimit("turns", starts.length, source.where);
  if (lines.filter(({ text, number }) => text && number < starts[0].line).length > TITLE_LINES) {
    throw unrecognised(source.where, `no turn starts before line ${starts[0].line}`);
  }

  const drafts = toDrafts(starts);
  const timed = starts[0].time !== undefined;
  let current = -1;
  for (const { text, number } of lines) {
    if (number === drafts[current + 1]?.line) current++;
    else if (current >= 0 && !isDivider(text) && !(timed && isTimedNotice(text))) {
      extend(drafts[current], "\n", text.trim(), source);
    }
  }
  return finishConversation(source.name, drafts, source);
}

function unrecognised(where: string, problem: string): InputError {
  return new InputError(
    "NO_TURNS",
    `${where}: ${problem}. Write each turn as "Speaker: text", or name the file's format with --format.`,
  );
}
