// The paper's Figures 3 and 4, as SVG.
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { summarise } from "./statistics.js";
import { CAUSE_KINDS, type StoredRun } from "./stored-run.js";

const COLOURS: readonly string[] = ["#009e73", "#0072b2", "#e69f00"];

function toSvg(options: Plot.PlotOptions): string {
  const style = { background: "white", color: "black" };
  const svg = Plot.plot({ document: parseHTML("<html></html>").document, style, ...options });
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  return `${svg.outerHTML}\n`;
}

/** The recall of a model's runs, on average, for the causes whose key starts and ends so. */
export function recallOf(
  runs: Pick<StoredRun, "found">[],
  emotion: string,
  kind: string,
): { recall: number; causes: number } {
  const counts = runs.map(({ found = {} }) =>
    Object.entries(found)
      .filter(([key]) => key.startsWith(emotion) && key.endsWith(`/${kind}`))
      .reduce(([hits, total], [, [more, of]]) => [hits + more, total + of], [0, 0]),
  );
  return { recall: summarise(counts.map(([hits, total]) => hits / total)).mean, causes: counts[0][1] };
}

export function recallFigure(models: [title: string, runs: StoredRun[]][]): string {
  const emotions = [...new Set(Object.keys(models[0][1][0].found ?? {}).map((key) => key.split("/")[0]))].sort();
  const bars = models.flatMap(([model, runs]) =>
    emotions
      .flatMap((emotion) => CAUSE_KINDS.map((kind) => ({ model, emotion, kind, ...recallOf(runs, emotion, kind) })))
      .filter(({ causes }) => causes > 0),
  );
  const [titles, facets] = [models.map(([title]) => title), { fx: "emotion", fy: "kind" }];
  const legend = titles.map((model, at) =>
    Plot.text([`■ ${model}`], {
      frameAnchor: "top-left",
      fx: [emotions[2 * at] ?? emotions[0]],
      fy: [CAUSE_KINDS[0]],
      dy: -50,
      fill: COLOURS[at],
      fontSize: 12,
    }),
  );
  return toSvg({
    ...{
      width: 760,
      height: 500,
      marginTop: 60,
      marginRight: 90,
      ariaLabel: "Recall by the target's emotion and the kind of cause",
    },
    fx: { label: null, axis: "top" },
    fy: { label: null, domain: [...CAUSE_KINDS], padding: 0.25 },
    x: { axis: null, domain: titles },
    y: { label: null, domain: [0, 1], ticks: 2, grid: true },
    color: { domain: titles, range: COLOURS },
    marks: [
      Plot.barY(bars, { ...facets, x: "model", y: "recall", fill: "model" }),
      Plot.text(
        bars.filter(({ model }) => model === titles[0]),
        { ...facets, frameAnchor: "bottom", dy: 14, text: ({ causes }) => `n = ${causes}` },
      ),
      ...legend,
    ],
  });
}

export function windowFigure(points: { window: number; macroF1: number }[]): string {
  const channels = { x: "window", y: "macroF1" };
  return toSvg({
    ...{ width: 560, height: 260, ariaLabel: "Dev macro F1 by window size" },
    x: { label: "Window", ticks: points.map(({ window }) => window), tickFormat: "d", inset: 10 },
    y: { label: "Dev macro F1", grid: true, nice: true },
    marks: [
      Plot.line(points, { ...channels, stroke: COLOURS[2] }),
      Plot.dot(points, { ...channels, fill: COLOURS[2] }),
    ],
  });
}
