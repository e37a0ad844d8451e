// Feature extraction with Transformers.js. `kec-bench speed` runs it in the folder where that is installed.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";

// Given every text in one call, it would pad them all to the longest.
const BATCH = 32;

const { env, pipeline } = createRequire(join(process.cwd(), "package.json"))("@huggingface/transformers");
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const extract = await pipeline("feature-extraction", job.onnxModel, {
  local_files_only: true,
  session_options: { intraOpNumThreads: Number(process.env.KEC_THREADS) },
});

for await (const line of createInterface(process.stdin)) {
  const texts = job.rounds[Number(line)];
  const started = performance.now();
  const batches = [];
  for (let start = 0; start < texts.length; start += BATCH) {
    batches.push(await extract(texts.slice(start, start + BATCH), { pooling: "mean" }));
  }
  const seconds = (performance.now() - started) / 1000;
  const answer = batches.flatMap(({ data }) => [...data]);
  console.log(JSON.stringify({ library: `Transformers.js ${env.version}`, seconds, answer }));
}
