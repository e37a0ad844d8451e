// iOS:     [31/12/2024, 21:05:09] Ann: It broke
// Android: 12/31/24, 9:05 PM - Ann: It broke
import { type Conversation, InputError } from "@kec/core-graph";
import { clean } from "../clean.js";
import { conversationLines, type Draft, extend, finishConversation } from "../draft.js";
import type { Source } from "../source.js";

// Dates follow the phone's locale. They are kept as written, so 01/02 never has to be guessed.
const DATE = String.raw`\p{Nd}{1,4}[./-] ?\p{Nd}{1,2}[./-] ?\p{Nd}{1,4}`;
const CLOCK = String.raw`\p{Nd}{1,2}(?:[:.]| h )\p{Nd}{2}(?:[:.]\p{Nd}{2})?`;
const WORDS = String.raw`[\p{L}\p{M} .,،]`;
const STAMP = `${DATE}${WORDS}{1,14}${CLOCK}${WORDS}{0,16}?`;
const STYLES = {
  ios: new RegExp(String.raw`^\s*\[(${STAMP})\] +(.*)$`, "su"),
  android: new RegExp(String.raw`^\s*(${STAMP}) [-–] (.*)$`, "su"),
};

export function whatsAppStyle(line: string): RegExp | undefined {
  return Object.values(STYLES).find((style) => style.test(clean(line)));
}

/** iOS starts whatever the app wrote, in any language, with a left-to-right mark. */
const IOS_NOTICE = /^[^\]]*\].*?: \u200e/;
/** A notice with a colon of its own, as in: Ann changed the subject to "Trip: June". */
const NOTICE_AS_SPEAKER =
  / (?:changed|created|added|removed|pinned) |^Messages (?:and calls|to this)|(?:^| )["“„«][^"”“»]*$/;
const NOTICE =
  /^(?:(?:This message was deleted|You deleted this message)(?: (?:by|as) admin.*)?\.?|Messages (?:and calls|to this).* end-to-end encrypt.*|Missed (?:group )?(?:voice|video) call|Waiting for this message(?:\. This may take a while\.)?|live location shared|[Ll]ocation: https:\/\/maps\.\S+|POLL:|null)$/;
const MEDIA: readonly RegExp[] = [
  /^<[^<>]{0,40}(?:\b(?:multi)?m[eéí]di(?:as?|en)\b|медиа|omitted)[^<>]{0,40}>$/i,
  /^(?:IMG|VID|AUD|PTT|STK|DOC)-\S+ \([^()]+\)$/,
  /\.\w{2,4} \(file attached\)$/,
  /^(?:image|video|audio|sticker|GIF|document|Contact card) omitted$/,
];
const TRAILING_MARKER =
  /(?:\u200e<[^<>]{1,200}>|<This message was edited>|<attached: [^<>]{1,200}>|\u200e(?:image|video|GIF|document) omitted)$/;

export async function readWhatsApp(source: Source): Promise<Conversation> {
  const drafts: Draft[] = [];
  let style: RegExp | undefined;
  let current: Draft | undefined;
  for (const { text: raw, number } of await conversationLines(source)) {
    style ??= whatsAppStyle(raw);
    const unmarked = raw.replace(TRAILING_MARKER, "");
    const line = clean(unmarked);
    const [, time, rest] = style?.exec(line) ?? [];
    if (time === undefined) {
      if (current) extend(current, "\n", line.trim(), source);
      continue;
    }
    const [, speaker, body = ""] = /^(?:~ ?)?(.{1,100}?):(?: (.*))?$/s.exec(rest) ?? [];
    const text = body.trim();
    current = undefined;
    if (!speaker || NOTICE_AS_SPEAKER.test(speaker) || NOTICE.test(text)) continue;
    // A picture's caption follows on the next lines.
    const media = MEDIA.some((pattern) => pattern.test(text));
    if (!media && style === STYLES.ios && IOS_NOTICE.test(unmarked)) continue;
    current = { line: number, speaker, text: media ? "" : text, meta: { time } };
    drafts.push(current);
  }
  const spoken = drafts.filter(({ text }) => text.trim());
  if (spoken.length > 0) return finishConversation(source.name, spoken, source);
  throw new InputError(
    "NO_TURNS",
    `${source.where}: no turns were found, apart from any notices and media. Give a file from WhatsApp's "Export chat".`,
  );
}
