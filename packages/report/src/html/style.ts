import type { Emotion } from "@kec/core-graph";
import { LIMITS } from "./limits.js";

const COLOURS: Record<Emotion, [light: string, dark: string]> = {
  neutral: ["#5b6472", "#9aa4b2"],
  happiness: ["#17733b", "#5fd38a"],
  sadness: ["#1f5fc4", "#82b4ff"],
  anger: ["#bf2a2a", "#ff8f87"],
  fear: ["#7c3fc4", "#c9a2ff"],
  surprise: ["#0a6f7d", "#5bd0de"],
  disgust: ["#7d6200", "#dcc05a"],
};

function tones(scheme: 0 | 1): string {
  return Object.entries(COLOURS)
    .map(([emotion, colours]) => `.${emotion}{--tone:${colours[scheme]}}`)
    .join("");
}

function numbered(count: number, rule: (number: number) => string): string {
  return Array.from({ length: count }, (_, index) => rule(index + 1)).join("");
}

/** Arcs are placed by class, since a strict content security policy forbids style attributes. */
export const REPORT_CSS: string = `
:root{color-scheme:light dark;--page:#f4f5f7;--card:#fff;--ink:#1b2028;--soft:#5b6472;--line:#dfe3e8;--step:.8rem}
${tones(0)}
@media (prefers-color-scheme:dark){
:root{--page:#101318;--card:#191d24;--ink:#e7eaee;--soft:#9aa4b2;--line:#2e3540}
${tones(1)}
}
*{box-sizing:border-box;margin:0;padding:0}
body{background:var(--page);color:var(--ink);font:1rem/1.45 Inter,system-ui,sans-serif;overflow-wrap:anywhere}
main{max-width:54rem;margin:auto;padding:2rem 1rem}
ol,ul{list-style:none}
h1{font-size:1.6rem;line-height:1.2;letter-spacing:-.02em}
h2{font-size:1.1rem}
b,h2,h3{font-weight:600}
header p,.note{color:var(--soft);font-size:.875rem}
main>header>*+*,.note{margin-top:.5rem}
.card{background:var(--card);border:1px solid var(--line);border-radius:.9rem;margin-top:1.25rem;padding:1.1rem 1.25rem}
.card>header{display:flex;flex-wrap:wrap;align-items:baseline;gap:.1rem .75rem}
.meta{flex-basis:100%;color:var(--soft);font:.75rem/1.5 ui-monospace,monospace}
.chips{display:flex;flex-wrap:wrap;gap:.35rem}
.chip{color:var(--tone);background:var(--card);border:1px solid;border-radius:1rem;padding:0 .55rem;font-size:.78rem;font-weight:600;white-space:nowrap}
.turns{position:relative;display:grid;grid-template-columns:minmax(0,1fr);gap:.35rem;margin:.8rem 0 0 calc(var(--step)*${LIMITS.lanes + 1})}
.bubble{border-radius:.6rem;padding:.45rem .8rem .55rem;overflow:hidden;background:color-mix(in srgb,var(--tone) 9%,var(--card))}
.neutral .bubble{background:color-mix(in srgb,var(--tone) 5%,var(--card))}
.who{display:flex;flex-wrap:wrap;align-items:baseline;gap:.1rem .5rem;font-size:.875rem}
.number{color:var(--soft);font-variant-numeric:tabular-nums}
.said{white-space:pre-line}
.causes{display:grid;gap:.4rem;margin-top:.5rem;font-size:.85rem}
.causes li{border-left:2px solid var(--tone);padding-left:.6rem}
.causes .guess{border-left-style:dashed;color:var(--soft)}
.found .odds{color:var(--tone);font-weight:600}
.quote{margin-left:.3rem}
.quote,.knowledge{color:var(--soft)}
.found i{color:var(--ink)}
.gap{color:var(--soft);font-size:.8rem;text-align:center;padding:.6rem 0 .25rem}
.arc{position:absolute;top:1.6rem;bottom:-1.25rem;right:100%;width:calc(var(--step)*(var(--lane) + 1));border:2px solid var(--tone);border-right:0;border-radius:2.5rem 0 0 2.5rem}
.arc::after{content:"";position:absolute;right:-1px;bottom:-6px;border:5px solid transparent;border-left:8px solid var(--tone);border-right:0}
.arc.guess{border-style:dashed none dashed dashed;opacity:.6}
.arc.loop{top:2.7rem;bottom:auto;height:.9rem;width:var(--step)}
.arc.loop::after{bottom:-4px;border-width:3px 0 3px 5px}
.turn:hover .arc{z-index:1;opacity:1;filter:drop-shadow(0 0 2px var(--tone))}
.group{display:grid;grid-template-columns:minmax(0,1fr) 11rem;gap:.3rem 1.25rem;border-top:1px solid var(--line);margin-top:.8rem;padding-top:.8rem}
.group h3{font-size:1rem}
.group .size{font-size:.875rem;text-align:right}
.group ul{font-size:.875rem}
.group .chips{justify-content:end;align-content:start}
.bar{display:block;width:100%;height:.3rem;margin-top:.2rem;fill:var(--soft);background:var(--line);border-radius:1rem}
@media (max-width:36rem){
:root{--step:.46rem}
main{padding:1.25rem .5rem}
main>header{padding:0 .5rem}
.card{padding:.8rem .6rem}
.group{grid-template-columns:minmax(0,1fr)}
.group .size{text-align:left}
.group .chips{justify-content:start}
}
${numbered(LIMITS.lanes, (lane) => `.lane${lane}{--lane:${lane}}`)}
${numbered(LIMITS.turns, (row) => `.from${row}{grid-row-start:${row}}.to${row}{grid-row-end:${row}}`)}
`;
