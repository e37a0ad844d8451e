// Shows one conversation at a time, through the report's renderer, with a button to correct each turn.
import type { Conversation, ExplainedTurn, Explanation } from "@kec/core-graph";
import { renderConversationHtml } from "@kec/report";
import { post } from "./api.js";
import { createCorrections } from "./corrections.js";
import { type Action, byId, create } from "./dom.js";
import { editTurn } from "./editor.js";
import { trainingRecord, withLabels } from "./labels.js";

/** Returns a function that shows the first of some conversations. */
export function createViewer(
  run: (action: Action) => Promise<void>,
): (conversations: Conversation[], signal: AbortSignal) => Promise<void> {
  const corrections = createCorrections();
  const [result, keep] = [byId("result"), byId<HTMLInputElement>("keep")];

  function drawPager(list: Conversation[], at: number): void {
    byId("pager").hidden = list.length === 1;
    byId("position").textContent = `${at + 1} of ${list.length}`;
    for (const [id, to] of Object.entries({ previous: at - 1, next: at + 1 })) {
      byId<HTMLButtonElement>(id).disabled = !(to in list);
      byId(id).onclick = () => run((signal) => show(list, to, signal));
    }
  }

  async function correct(conversation: Conversation, turn: ExplainedTurn, explanation: Explanation): Promise<void> {
    const labels = await editTurn(turn, explanation.turns);
    if (!labels) return;
    Object.assign(conversation.turns[turn.turn - 1], labels);
    await run(async (signal) => {
      // Other turns' causes depend on this emotion, so the model is asked again.
      draw(conversation, await post("v1/explain", conversation, signal), true);
      byId(`correct-${turn.turn}`)?.focus();
    });
  }

  function draw(conversation: Conversation, predicted: Explanation, kept: boolean): void {
    const explanation = withLabels(predicted, conversation);
    // The renderer escapes all of the user's text.
    result.innerHTML = renderConversationHtml(explanation);
    const shown = [...result.querySelectorAll(".who .number")].map((number) => {
      const turn = explanation.turns[Number(number.textContent) - 1];
      const names = { id: `correct-${turn.turn}`, className: "correct", ariaLabel: `Edit turn ${turn.turn}` };
      const onclick = (): Promise<void> => correct(conversation, turn, explanation);
      number.parentElement?.append(create("button", { ...names, onclick }, "Edit"));
      return turn;
    });
    function store(): void {
      corrections.set(conversation, keep.checked ? trainingRecord(conversation, shown) : undefined);
    }
    Object.assign(keep, { checked: kept, disabled: shown.length === 0, onchange: store });
    store();
    byId("corrections").hidden = false;
  }

  async function show(list: Conversation[], at: number, signal: AbortSignal): Promise<void> {
    // First, so that a conversation which the server refuses can be paged past.
    drawPager(list, at);
    result.replaceChildren();
    keep.disabled = true;
    draw(list[at], await post("v1/explain", list[at], signal), corrections.has(list[at]));
    result.focus();
  }

  return (conversations, signal) => show(conversations, 0, signal);
}
