import { type CauseCalibration, causeProbability } from "../model/model.js";

export const RAW_PROBABILITIES: CauseCalibration = { slope: 1, intercept: 0, threshold: 0.5 };

export interface JudgedPair {
  logit: number;
  label: boolean;
}

const STEPS = 200;
/** A pull towards the raw probabilities, which a few dev pairs cannot outweigh. */
const PRIOR_STRENGTH = 2;

/** Platt scaling. Each step minimises a quadratic bound on the loss, which unlike Newton's cannot overshoot. */
function fitSigmoid(pairs: readonly JudgedPair[]): Omit<CauseCalibration, "threshold"> {
  let { slope, intercept } = RAW_PROBABILITIES;
  const sum = (term: (pair: JudgedPair) => number): number => pairs.reduce((total, pair) => total + term(pair), 0);
  const [xx, x1, ones] = [
    sum(({ logit }) => logit ** 2) / 4 + PRIOR_STRENGTH,
    sum(({ logit }) => logit) / 4,
    pairs.length / 4 + PRIOR_STRENGTH,
  ];
  for (let step = 0; step < STEPS; step++) {
    const error = ({ logit, label }: JudgedPair): number =>
      causeProbability({ slope, intercept }, logit) - Number(label);
    const bySlope = sum((pair) => error(pair) * pair.logit) + PRIOR_STRENGTH * (slope - 1);
    const byIntercept = sum(error) + PRIOR_STRENGTH * intercept;
    slope -= (ones * bySlope - x1 * byIntercept) / (xx * ones - x1 ** 2);
    intercept -= (xx * byIntercept - x1 * bySlope) / (xx * ones - x1 ** 2);
  }
  // The order of pairs is the model's to decide, however few and odd the dev pairs.
  return slope > 0 ? { slope, intercept } : RAW_PROBABILITIES;
}

function bestF1(pairs: readonly JudgedPair[]): number {
  const positives = pairs.filter(({ label }) => label).length;
  let [found, best] = [0, 0];
  for (const [rank, { label }] of pairs.toSorted((a, b) => b.logit - a.logit).entries()) {
    found += Number(label);
    best = Math.max(best, (2 * found) / (positives + rank + 1));
  }
  return best;
}

/** For calibrated probabilities the best cut is half the best F1, which is far steadier than the cut that gave it. */
export function calibrateCauses(pairs: readonly JudgedPair[]): CauseCalibration {
  return { ...fitSigmoid(pairs), threshold: bestF1(pairs) / 2 || RAW_PROBABILITIES.threshold };
}

export function logLoss(pairs: readonly JudgedPair[], calibration: CauseCalibration): number {
  const likelihood = ({ logit, label }: JudgedPair): number =>
    Math.abs(Number(!label) - causeProbability(calibration, logit));
  return pairs.reduce((sum, pair) => sum - Math.log(Math.max(likelihood(pair), 1e-12)), 0) / pairs.length;
}
