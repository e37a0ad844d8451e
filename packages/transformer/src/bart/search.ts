// The rules that Hugging Face's `generate` lays over a model's probabilities.
import { type Beam, beamSearch, type Continuations, type Hypothesis } from "@kec/nn";
import type { Decoder } from "./decoder.js";
import type { GenerationSettings } from "./settings.js";

function bannedAfter(
  tokens: number[],
  { startToken, endToken, minLength, noRepeatNgram }: GenerationSettings,
): Set<number> {
  const sequence = [startToken, ...tokens];
  const banned = new Set(sequence.length < minLength ? [endToken] : []);
  if (noRepeatNgram === 0) return banned;
  const tail = sequence.slice(sequence.length - noRepeatNgram + 1);
  for (let start = 0; start + noRepeatNgram <= sequence.length; start++) {
    if (tail.every((token, at) => token === sequence[start + at])) banned.add(sequence[start + tail.length]);
  }
  return banned;
}

function forced(live: Beam[], token: number): Continuations {
  return { tokens: live.map(() => token), logProbabilities: live.map(() => 0) };
}

/** Moves each beam's banned tokens to the end of its list, as impossible. */
function without(banned: Set<number>[], { tokens, logProbabilities }: Continuations): Continuations {
  const width = tokens.length / banned.length;
  const score = (at: number): number =>
    banned[Math.floor(at / width)].has(tokens[at]) ? Number.NEGATIVE_INFINITY : logProbabilities[at];
  const order = banned.flatMap((_, row) =>
    Array.from({ length: width }, (_, rank) => row * width + rank).sort((a, b) => score(b) - score(a)),
  );
  return { tokens: order.map((at) => tokens[at]), logProbabilities: order.map(score) };
}

export async function search(
  decoder: Decoder,
  settings: GenerationSettings,
  sequences: number[][],
  beams: number,
): Promise<Hypothesis[][]> {
  const { maxLength, endToken, lengthPenalty, earlyStopping, forcedFirstToken, forcedLastToken } = settings;
  const maxSteps = maxLength - 1;
  const advance = await decoder.start(sequences);

  async function step(live: Beam[]): Promise<Continuations> {
    const taken = live[0].tokens.length;
    if (taken === maxSteps - 1 && forcedLastToken !== undefined) return forced(live, forcedLastToken);
    const banned = live.map(({ tokens }) => bannedAfter(tokens, settings));
    const likeliest = await advance(live, beams + 1 + Math.max(...banned.map(({ size }) => size)));
    return taken === 0 && forcedFirstToken !== undefined ? forced(live, forcedFirstToken) : without(banned, likeliest);
  }

  return beamSearch({ inputs: sequences.length, beams, maxSteps, endToken, lengthPenalty, earlyStopping, step });
}
