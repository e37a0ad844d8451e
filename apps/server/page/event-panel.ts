import { post } from "./api.js";
import { actionRunner, byId, create } from "./dom.js";

const HEADINGS = { xIntent: "PersonX wants", xReact: "PersonX feels", oReact: "Others feel" };
const SHOWN_ANSWERS = 5;

type Dimension = keyof typeof HEADINGS;
type Inference = Record<Dimension, { text: string; score: number }[]> & { readAs: string; language: string };

function renderDimension(inference: Inference, dimension: Dimension): HTMLElement {
  const items = inference[dimension]
    .slice(0, SHOWN_ANSWERS)
    .map(({ text, score }) =>
      create(
        "li",
        {},
        create("span", { lang: inference.language }, text),
        create("span", { className: "number" }, `${(100 * score).toFixed(1)}%`),
        create("progress", { value: score, ariaHidden: "true" }),
      ),
    );
  return create("div", {}, create("h3", {}, HEADINGS[dimension]), create("ol", {}, ...items));
}

export function setUpEventPanel(): void {
  const run = actionRunner("event");
  byId("event-form").addEventListener("submit", (event) => {
    event.preventDefault();
    void run(async (signal) => {
      byId("inference").replaceChildren();
      const events = [byId<HTMLInputElement>("event").value];
      const [inference] = (await post<{ results: Inference[] }>("v1/event2mind", { events }, signal)).results;
      const columns = (Object.keys(HEADINGS) as Dimension[]).map((dimension) => renderDimension(inference, dimension));
      byId("inference").append(
        create(
          "article",
          { className: "card" },
          create("h2", { lang: inference.language }, inference.readAs),
          create("p", { className: "note" }, "The likeliest answers. “none” means no intent, or no reaction."),
          create("div", { className: "dimensions" }, ...columns),
        ),
      );
    });
  });
}
