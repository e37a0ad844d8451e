// Rewrites corpus dialogues as people type chat, keeping their labels true.
import type { Emotion, Random } from "@kec/core-graph";
import type { LabelledConversation, LabelledTurn } from "@kec/reccon-data";

const SPLIT_RATE = 0.35;
const FILLER_RATE = 0.1;
const EMOJI_RATE = 0.15;

const FILLERS: string[] =
  "ok|one moment|hold on|let me check|brb|hm|right|so|just a sec|anyway|still there?|yes|give me a minute|sure|go on".split(
    "|",
  );
const EMOJI: Record<Emotion, string[]> = {
  neutral: ["👍", "🤔"],
  happiness: ["😊", ":)", "🎉", "❤️", "😂"],
  sadness: ["😢", ":(", "😞", "😭"],
  anger: ["😡", "🙄", "😤"],
  fear: ["😰", "😬"],
  surprise: ["😮", "😳"],
  disgust: ["🤢", "😒"],
};

function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, "");
}

/** In two at a sentence's end, or whole. */
function messagesOf(text: string, random: Random): string[] {
  const ends = [...text.matchAll(/[.!?] (?=[A-Z])/g)].map(({ index }) => index + 1);
  if (ends.length === 0 || random() >= SPLIT_RATE) return [text];
  const cut = pick(ends, random);
  return [text.slice(0, cut), text.slice(cut + 1)];
}

function typed(text: string, emotion: Emotion | undefined, careless: boolean, random: Random): string {
  const plain = careless ? text.replace(/ ?[.!]+ *$/, "").replace(/ ?[,.](?= )| ?[’'] ?/g, "") : text;
  const rate = emotion === "neutral" ? EMOJI_RATE / 5 : EMOJI_RATE;
  return emotion && random() < rate ? `${plain} ${pick(EMOJI[emotion], random)}` : plain;
}

/**
 * Drops punctuation, adds emoji, and puts in filler turns, which move causes farther back.
 * A neutral turn may become two messages; RECCON's spans then say which of them is the cause.
 */
export function asChat(conversation: LabelledConversation, random: Random): LabelledConversation {
  const careless = random() < 0.7;
  const hasSpans = conversation.turns.every(({ causes, causeSpans }) => !causes?.length || causeSpans);
  const turns: LabelledTurn[] = [];
  const placed: { number: number; text: string }[][] = [];

  function movedCause(cause: number, { causeSpans = [] }: LabelledTurn): number[] {
    const spans = causeSpans.filter(({ turn }) => turn === cause).map(({ text }) => squeezed(text));
    const holding = placed[cause - 1].filter(({ text }) =>
      spans.some((span) => span.includes(squeezed(text)) || squeezed(text).includes(span)),
    );
    return (holding.length > 0 ? holding : placed[cause - 1]).map(({ number }) => number);
  }

  for (const turn of conversation.turns) {
    const { speaker, emotion } = turn;
    while (turns.length > 0 && random() < FILLER_RATE) {
      turns.push({
        speaker: pick([speaker, turns[turns.length - 1].speaker], random),
        text: pick(FILLERS, random),
        emotion: "neutral",
      });
    }
    const messages = emotion === "neutral" && hasSpans ? messagesOf(turn.text, random) : [turn.text];
    placed.push(messages.map((text, at) => ({ number: turns.length + at + 1, text })));
    const causes = turn.causes?.flatMap((cause) => movedCause(cause, turn));
    turns.push(...messages.map((text) => ({ speaker, text: typed(text, emotion, careless, random), emotion, causes })));
  }
  return { ...conversation, turns };
}
