// The conversations kept for training. They live in this tab's memory and nowhere else.
import type { Conversation } from "@kec/core-graph";
import { byId, create } from "./dom.js";

const FILE = "corrections.jsonl";

export interface Corrections {
  has(conversation: Conversation): boolean;
  /** Keeps `record` for the conversation; undefined drops it. */
  set(conversation: Conversation, record: Conversation | undefined): void;
}

export function createCorrections(): Corrections {
  const records = new Map<Conversation, Conversation>();
  const download = byId<HTMLButtonElement>("download");
  let unsaved = false;

  function describe(): void {
    const withCauses = [...records.values()].filter(({ turns }) => turns.some(({ causes }) => causes?.length)).length;
    const kept = `${records.size} conversation${records.size === 1 ? "" : "s"} kept.`;
    const advice = [
      "Training needs one in which an emotion has a cause.",
      "One is enough to try training, with itself as dev data; keep dozens for a better model.",
      "Train on them with:",
    ][Math.min(withCauses, 2)];
    download.disabled = records.size === 0;
    byId("kept").textContent = records.size === 0 ? "" : `${kept} ${advice}`;
    const dev = withCauses === 1 ? ` --dev ${FILE}` : "";
    byId("command").textContent =
      withCauses === 0 ? "" : `kec train --data ${FILE}${dev} --from kec-mini --out my-model`;
  }

  download.addEventListener("click", () => {
    const lines = [...records.values()].map((record) => `${JSON.stringify(record)}\n`);
    const href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
    create("a", { href, download: FILE }).click();
    URL.revokeObjectURL(href);
    unsaved = false;
  });
  addEventListener("beforeunload", (event) => {
    if (unsaved && records.size > 0) event.preventDefault();
  });

  return {
    has: (conversation) => records.has(conversation),
    set(conversation, record) {
      unsaved ||= JSON.stringify(record) !== JSON.stringify(records.get(conversation));
      if (record) records.set(conversation, record);
      else records.delete(conversation);
      describe();
    },
  };
}
