import { resolve, sep } from "node:path";
import { writeFileAtomic } from "@kec/assets";
import { createExplainer } from "@kec/causes";
import { InputError } from "@kec/core-graph";
import { createHtmlReport, createSummary } from "@kec/report";
import { createQueueExplainer, type QueueExplainer } from "@kec/server";
import { readConversations } from "@kec/transcripts";
import { readOptions } from "../input.js";
import { modelOptions } from "../model-options.js";
import { chooseFormat } from "../output/formats.js";
import { refuseToOverwrite } from "../output/overwrite.js";
import { openResumable } from "../output/resumable.js";
import { print, reportError } from "../program.js";
import { createStatusLine } from "../progress.js";
import type { ExplainFlags } from "./explain.js";

function checkOutputs(files: string[], { out, html, resume, force }: ExplainFlags): void {
  if (resume && !out) throw new InputError("BAD_USAGE", "--resume continues a file. Name it with --out.");
  if (out && html && resolve(out) === resolve(html))
    throw new InputError("BAD_USAGE", "--out and --html name one file. Give two names.");
  const holder = out && files.find((file) => resolve(out).startsWith(resolve(file) + sep));
  if (holder)
    throw new InputError("BAD_OUTPUT", `${out} is inside ${holder}, and would be read as input. Write it elsewhere.`);
  if (out) refuseToOverwrite(out, { force: force || resume }, files, "--resume to continue it, ");
  // A page is made anew as a matter of course; any other file named here is more likely a slip.
  if (html) refuseToOverwrite(html, { force: force || /\.html?$/i.test(html) }, files);
}

function openExplainer(flags: ExplainFlags): Promise<QueueExplainer> {
  const { queue, batchTurns, out } = flags;
  if (queue !== undefined)
    return createQueueExplainer(queue, { ...modelOptions(flags), batchTurns, name: out && resolve(out) });
  if (batchTurns)
    throw new InputError("BAD_USAGE", "--batch-turns sizes a queue's batches. Add --queue, or leave it out.");
  return createExplainer(modelOptions(flags));
}

export async function runExplain(files: string[], flags: ExplainFlags): Promise<void> {
  checkOutputs(files, flags);
  const format = chooseFormat(flags);
  const summary = flags.summary
    ? createSummary({ speaker: flags.speaker, emotion: flags.emotion, top: flags.top })
    : undefined;
  const page = flags.html ? createHtmlReport() : undefined;
  const file =
    flags.out && !summary
      ? await openResumable(flags.out, flags.resume ?? false, [modelOptions(flags), flags.json, flags.csv])
      : undefined;
  if (file?.refusedEarlier)
    reportError(
      new InputError(
        "REFUSED_EARLIER",
        `The earlier run could not explain ${file.refusedEarlier} conversations. See its messages.`,
      ),
    );
  const explainer = await openExplainer(flags);
  const status = createStatusLine();
  let done = 0;

  function report(error: InputError): void {
    status.clear();
    reportError(error);
  }

  const conversations = readConversations(files, { ...readOptions(flags), onError: report });
  const started = performance.now();
  const explanations = explainer.explainAll(file?.remaining(conversations) ?? conversations, {
    onError(error) {
      file?.refuse();
      report(error);
    },
    onProgress: (turns) =>
      status.show(() => `${turns} turns, ${Math.round((1000 * turns) / (performance.now() - started))} turns/s`),
  });
  try {
    for await (const explanation of explanations) {
      status.clear();
      summary?.add(explanation);
      page?.add(explanation);
      if (file) await file.write((first) => format.conversation(explanation, first));
      else if (!summary) await print(format.conversation(explanation, done === 0));
      done++;
    }
  } finally {
    status.clear();
    await Promise.all([file?.close(), explainer.dispose()]);
  }

  if (done === 0) return;
  const result = summary?.result();
  if (result) await (flags.out ? writeFileAtomic(flags.out, format.summary(result)) : print(format.summary(result)));
  // CSV has no place for them.
  if (result && flags.csv) for (const notice of result.notices) console.error(notice);
  if (page && flags.html) await writeFileAtomic(flags.html, page.render(result));
}
