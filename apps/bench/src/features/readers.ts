// One chat, written in each format that kec reads.
import { chunks, type Turn } from "@kec/core-graph";

const TURNS_PER_CONVERSATION = 10;

function lines(all: string[]): string {
  return `${all.join("\n")}\n`;
}

function conversations(turns: Turn[]): Turn[][] {
  return chunks(turns, TURNS_PER_CONVERSATION);
}

function table(turns: Turn[], row: (cells: string[]) => string): string {
  const rows = turns.map(({ speaker, text }, at) => [`${Math.floor(at / TURNS_PER_CONVERSATION)}`, speaker, text]);
  return lines([["conversation", "speaker", "text"], ...rows].map(row));
}

function clock(seconds: number): string {
  return new Date(1000 * seconds).toISOString().slice(11, 23);
}

export const WRITERS: Readonly<Record<string, (turns: Turn[]) => string>> = {
  "JSON Lines": (turns) => lines(conversations(turns).map((own) => JSON.stringify({ turns: own }))),
  "OpenAI messages": (turns) =>
    JSON.stringify(
      conversations(turns).map((own) => ({
        messages: own.map(({ text }, at) => ({ role: at % 2 ? "assistant" : "user", content: text })),
      })),
    ),
  "RECCON JSON": (turns) =>
    JSON.stringify({
      ...conversations(turns).map((own) => [
        own.map(({ speaker, text }, at) => ({ turn: at + 1, speaker, utterance: text })),
      ]),
    }),
  "ECAC JSON": (turns) =>
    JSON.stringify(
      conversations(turns).map((own, id) => ({
        conversation_ID: id,
        conversation: own.map((turn, at) => ({ utterance_ID: at + 1, ...turn })),
      })),
    ),
  CSV: (turns) => table(turns, (cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")),
  TSV: (turns) => table(turns, (cells) => cells.join("\t").replaceAll('"', "'")),
  "Speaker: text": (turns) => lines(turns.map(({ speaker, text }) => `${speaker}: ${text}`)),
  WebVTT: (turns) =>
    lines([
      "WEBVTT",
      ...turns.map(({ speaker, text }, at) => `\n${clock(at)} --> ${clock(at + 1)}\n<v ${speaker}>${text}</v>`),
    ]),
  WhatsApp: (turns) =>
    lines(turns.map(({ speaker, text }, at) => `[02/01/2027, ${clock(at).slice(0, 8)}] ${speaker}: ${text}`)),
};
