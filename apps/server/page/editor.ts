// The dialog that corrects one turn.
import { EMOTIONS, type Emotion, type ExplainedTurn, type Turn } from "@kec/core-graph";
import { safeLine } from "@kec/report";
import { ask, byId, create } from "./dom.js";

const EXCERPT_CHARACTERS = 300;

function chosen(group: string): string[] {
  return [...byId(group).querySelectorAll<HTMLInputElement>(":checked")].map(({ value }) => value);
}

function excerpt({ speaker, text }: ExplainedTurn): string {
  return safeLine(`${speaker}: ${text}`, EXCERPT_CHARACTERS);
}

/** Resolves to the turn's new labels, or to undefined if the user cancels. */
export async function editTurn(
  target: ExplainedTurn,
  turns: readonly ExplainedTurn[],
): Promise<Pick<Turn, "emotion" | "causes"> | undefined> {
  const emotions = EMOTIONS.map((value) => {
    const checked = value === target.emotion;
    const input = create("input", { type: "radio", name: "emotion", value, checked, autofocus: checked });
    return create("label", { className: `choice ${value}` }, input, value);
  });
  // Nearest first, as most causes are.
  const candidates = turns.slice(0, target.turn).toReversed();
  const causes = candidates.map((source) => {
    const checked = target.causes.some(({ turn }) => turn === source.turn);
    const text = source === target ? "This turn itself" : `${source.turn}. ${excerpt(source)}`;
    const input = create("input", { type: "checkbox", value: String(source.turn), checked });
    return create("label", { className: "choice" }, input, create("span", { className: "excerpt" }, text));
  });
  function lockCausesOfNeutral(): void {
    byId<HTMLFieldSetElement>("causes-group").disabled = chosen("emotions")[0] === "neutral";
  }
  byId("editor-title").textContent = `Edit turn ${target.turn}`;
  byId("editor-text").textContent = excerpt(target);
  byId("emotions").replaceChildren(...emotions);
  byId("emotions").onchange = lockCausesOfNeutral;
  byId("causes").replaceChildren(...causes);
  lockCausesOfNeutral();
  if (!(await ask(byId("editor")))) return undefined;

  const emotion = chosen("emotions")[0] as Emotion;
  const ticked = emotion === "neutral" ? [] : chosen("causes").map(Number);
  // A neutral turn had no causes to review, so unless some are ticked the model proposes them.
  return { emotion, causes: target.emotion === "neutral" && ticked.length === 0 ? undefined : ticked };
}
