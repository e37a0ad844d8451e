import { EMOTIONS, type Emotion } from "@kec/core-graph";

export interface EmotionCalibration {
  /** Divides the logits, so that probabilities match how often they are right. */
  temperature: number;
  /** Added, per emotion, only when choosing: rare emotions would otherwise lose every close call to neutral. */
  offsets: number[];
}

export const UNCALIBRATED: EmotionCalibration = { temperature: 1, offsets: EMOTIONS.map(() => 0) };

const TEMPERATURES: number[] = Array.from({ length: 41 }, (_, step) => 2 ** (step / 10 - 1.5));
const OFFSETS: number[] = Array.from({ length: 21 }, (_, step) => step / 5 - 1);
const SWEEPS = 3;
/** In the objective's units: an offset must earn its size, or a small dev set would be fitted exactly. */
const OFFSET_COST = 0.05;

function probabilityOf(logits: ArrayLike<number>, chosen: number, temperature: number): number {
  return 1 / EMOTIONS.reduce((sum, _, at) => sum + Math.exp((logits[at] - logits[chosen]) / temperature), 0);
}

function choose(logits: ArrayLike<number>, { temperature, offsets }: EmotionCalibration): number {
  const worth = (at: number): number => logits[at] / temperature + offsets[at];
  return EMOTIONS.reduce((best, _, at) => (worth(at) > worth(best) ? at : best), 0);
}

export function decideEmotion(
  logits: ArrayLike<number>,
  calibration: EmotionCalibration,
): { emotion: Emotion; probability: number } {
  const chosen = choose(logits, calibration);
  return { emotion: EMOTIONS[chosen], probability: probabilityOf(logits, chosen, calibration.temperature) };
}

function bestOf(choices: number[], worth: (choice: number) => number): number {
  const worths = choices.map(worth);
  return choices[worths.indexOf(Math.max(...worths))];
}

/** Fits the temperature by likelihood, then the offsets to maximise `objective`, a score in percent. Use dev turns. */
export function calibrateEmotions(
  logits: readonly ArrayLike<number>[],
  gold: readonly Emotion[],
  objective: (predicted: Emotion[]) => number,
): EmotionCalibration {
  const temperature = bestOf(TEMPERATURES, (candidate) =>
    logits.reduce((sum, row, at) => sum + Math.log(probabilityOf(row, EMOTIONS.indexOf(gold[at]), candidate)), 0),
  );
  const offsets = [...UNCALIBRATED.offsets];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let at = 1; at < EMOTIONS.length; at++) {
      offsets[at] = bestOf(OFFSETS, (offset) => {
        const candidate = { temperature, offsets: offsets.with(at, offset) };
        return objective(logits.map((row) => EMOTIONS[choose(row, candidate)])) - OFFSET_COST * Math.abs(offset);
      });
    }
  }
  return { temperature, offsets };
}
