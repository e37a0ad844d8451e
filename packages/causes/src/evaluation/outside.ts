import { readJsonLines } from "@kec/assets";
import { InputError } from "@kec/core-graph";
import type { LabelledConversation, Protocol } from "@kec/reccon-data";
import { z } from "zod";
import { requireLabels, type Scores, scoreBesideRule } from "./evaluate.js";

const ROW = z
  .object({
    id: z.union([z.string(), z.int()]).transform(String),
    target: z.int().min(1),
    source: z.int().min(1),
    predicted: z.union([z.boolean(), z.literal([0, 1])]).optional(),
    probability: z.number().min(0).max(1).optional(),
  })
  .refine(
    ({ predicted, probability }) => predicted !== undefined || probability !== undefined,
    'Give "predicted" or "probability"',
  );

/**
 * Scores predictions made elsewhere: JSON Lines of `{"id": "tr_1", "target": 3, "source": 2, "probability": 0.8}`.
 * `predicted` decides a pair unless it is absent or a threshold is given. A pair that is not listed is not a cause.
 */
export async function scorePredictions(
  conversations: readonly LabelledConversation[],
  path: string,
  { protocol = "all-pairs", threshold }: { protocol?: Protocol; threshold?: number } = {},
): Promise<Scores> {
  requireLabels(conversations);
  const lengths = new Map(conversations.map(({ id, turns }) => [id, turns.length]));
  if (lengths.size < conversations.length) {
    throw new InputError(
      "REPEATED_ID",
      "Two labelled conversations have one id, so predictions cannot be matched to them. Make the ids distinct.",
    );
  }
  const decisions = new Map<string, boolean>();
  for await (const { value, where } of readJsonLines(path, ROW)) {
    const { id, target, source, predicted, probability } = value;
    const key = `${target} ${source} ${id}`;
    const decision =
      probability !== undefined && (predicted === undefined || threshold !== undefined)
        ? probability >= (threshold ?? 0.5)
        : Boolean(predicted);
    const refuse = (problem: string): InputError => new InputError("BAD_PREDICTION", `${where}: ${problem}`);
    if (!lengths.has(id))
      throw refuse(`no labelled conversation has the id ${JSON.stringify(id)}. Check the corpus and the split.`);
    if (source > target || target > (lengths.get(id) as number)) {
      throw refuse(
        `there is no pair from turn ${source} to turn ${target}. Count turns from 1, with the source at or before the target.`,
      );
    }
    if (decisions.get(key) === !decision)
      throw refuse("an earlier line says the opposite of this pair. Keep one of them.");
    decisions.set(key, decision);
  }
  if (decisions.size === 0)
    throw new InputError("NO_PREDICTIONS", `${path} has no predictions. Write one pair on each line.`);
  return scoreBesideRule(
    conversations,
    protocol,
    (index, target, source) => decisions.get(`${target + 1} ${source + 1} ${conversations[index].id}`) ?? false,
  );
}
