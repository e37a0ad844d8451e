// Beam search as COMET is prompted, on a published BART of COMET's size that is held to COMET's short phrases.
import { mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { modelFile } from "@kec/assets";
import { BEAMS } from "@kec/comet-client";
import { RELATIONS } from "@kec/core-graph";
import { loadBart, type Prompt } from "@kec/transformer";
import { type Contest, type Job, kecSide, type Runner, roundCount, type Setting, timed } from "../contest.js";
import { fullGroups, peerDiffers } from "../figures.js";
import { distinctTexts } from "../samples.js";

const MODEL = "facebook/bart-large-cnn";
const LENGTHS = { min_length: 1, max_length: 16 };
/** Rounding may swap two beams that nearly tie. */
const LEAST_SAME = 0.9;

interface GenerateJob extends Job<Prompt[]> {
  model: string;
  beams: number;
}

export async function startGenerating({ model, beams, rounds }: GenerateJob): Promise<Runner> {
  const generator = await loadBart(model);
  return async (round) => {
    const { seconds, value } = await timed(() => generator.generate(rounds[round], { beams, returned: beams }));
    return { seconds, answer: value.flatMap(({ texts }) => texts) };
  };
}

async function linkShortened(folder: string): Promise<void> {
  await mkdir(folder);
  for (const file of ["model.safetensors", "tokenizer.json"])
    await symlink(await modelFile(MODEL, file), join(folder, file));
  const changes = { "config.json": { task_specific_params: null }, "generation_config.json": LENGTHS };
  for (const [file, changed] of Object.entries(changes)) {
    // Appended as text, where the later key wins: rewriting would turn 0.0 into 0, which transformers refuses.
    const published = await readFile(await modelFile(MODEL, file), "utf8");
    await writeFile(join(folder, file), published.replace(/}\s*$/, `,${JSON.stringify(changed).slice(1)}`));
  }
}

export async function generateContest(setting: Setting): Promise<Contest> {
  const [size, rounds] = [setting.quick ? 1 : 4, roundCount(setting)];
  const prompts = (await distinctTexts(1 + size * rounds)).flatMap((text) =>
    RELATIONS.map((relation) => ({ text, suffix: ` ${relation} [GEN]` })),
  );
  const job: GenerateJob = {
    model: join(setting.scratch, "bart"),
    beams: BEAMS,
    rounds: [prompts.slice(0, 1), ...fullGroups(prompts.slice(RELATIONS.length), size * RELATIONS.length)],
  };
  await linkShortened(job.model);
  return {
    job,
    amounts: Array(rounds).fill(size),
    sample: `${rounds} rounds of ${size * RELATIONS.length} prompts, four to a turn; ${MODEL}, ${BEAMS} beams, up to ${LENGTHS.max_length} tokens`,
    sides: {
      float32: kecSide("generate", "float32"),
      transformers: { label: "a round's prompts in one batch", program: { script: "bart.py" } },
    },
    compare(ours: string[], peer: string[]) {
      const same = ours.filter((text, at) => text === peer[at]).length;
      if (same < LEAST_SAME * peer.length) throw peerDiffers(`only ${same} of its ${peer.length} phrases are ours`);
      return { phrases: peer.length, same };
    },
  };
}
