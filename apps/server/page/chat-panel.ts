import type { Conversation } from "@kec/core-graph";
import { post } from "./api.js";
import { actionRunner, byId } from "./dom.js";
import { createViewer } from "./viewer.js";

const EXAMPLE = `Maya: I booked the table for Friday, like we said.
Leo: Friday? I told you I'm away until Sunday.
Maya: You never listen, and now you blame me!
Leo: Wait. I can take the early train and be there by six.
Maya: Really? That's wonderful, thank you!`;

async function readText(file: File): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8, or paste its contents.`);
  }
}

export function setUpChatPanel(): void {
  const run = actionRunner("chat");
  const show = createViewer(run);
  const [form, chat] = [byId<HTMLFormElement>("chat-form"), byId<HTMLTextAreaElement>("chat")];
  const picker = byId<HTMLInputElement>("file");
  let pasted = 0;

  async function explain(text: string, name: string, signal: AbortSignal): Promise<void> {
    const read = await post<{ conversations: Conversation[]; problems: string[] }>("v1/transcript", { text }, signal);
    // The reader calls a nameless text "input".
    const named = read.conversations.map((one) => ({ ...one, id: one.id.replace(/^input(?=$|[:#])/, () => name) }));
    byId("chat-problem").textContent = read.problems.join("\n");
    await show(named, signal);
  }

  function open(files: File[]): void {
    if (files.length === 0) return;
    void run(async (signal) => {
      if (files.length > 1) throw new Error("Drop one file at a time.");
      await explain(await readText(files[0]), files[0].name, signal);
    });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void run((signal) => explain(chat.value, `Chat ${++pasted}`, signal));
  });
  chat.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  });
  byId("example").addEventListener("click", () => {
    // What the user has typed stays.
    chat.value ||= EXAMPLE;
    void run((signal) => explain(EXAMPLE, "Example", signal));
  });
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    open([...(picker.files ?? [])]);
    picker.value = "";
  });
  // Anywhere on the page: a file dropped beside the box would replace the page, and the corrections with it.
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      form.classList.toggle("dropping", type === "dragover");
      if (type !== "drop") return;
      byId("chat-tab").click();
      open([...event.dataTransfer.files]);
    });
  }
}
