import { markdownTable } from "../results.js";
import type { Comparison } from "./cases.js";
import type { Agreement, Contest, Side } from "./contest.js";
import { median, sum } from "./figures.js";
import type { Run } from "./race.js";

interface SideDetail {
  /** Of each counted round. */
  seconds: number[];
  peakMegabytes?: number;
  /** Through the weight matrices, over all counted rounds. */
  rows?: number;
  /** Those products' rate, as a share of the machine's float32 peak. */
  shareOfPeak?: number;
}

export interface SpeedResult {
  name: string;
  unit: string;
  /** Medians over the rounds. */
  ours: number;
  peer: number | null;
  peerName: string | null;
  /** Above 1, we are faster. */
  ratio: number | null;
  /** For the ratio, or without a peer for `ours`. */
  target?: number;
  met?: boolean;
  sample: string;
  precision?: string;
  agreement?: Agreement;
  detail: { ours: SideDetail; peer?: SideDetail };
}

function detailOf({ flopsPerRow }: Side, { replies, peakMegabytes }: Run, peak: number): SideDetail {
  const seconds = replies.map((reply) => reply.seconds);
  if (!flopsPerRow) return { seconds, peakMegabytes };
  const rows = replies.map((reply) => reply.rows ?? 0);
  const shareOfPeak = median(rows.map((count, at) => (count * flopsPerRow) / seconds[at] / peak));
  return { seconds, peakMegabytes, rows: sum(rows), shareOfPeak };
}

/** `peak` is the machine's, in FLOP/s. */
export function compareRuns(
  { name, unit, target, otherModel, ...named }: Comparison & { unit: string },
  { sides, amounts, sample, compare }: Omit<Contest, "job">,
  runs: Record<string, Run>,
  peak: number,
): SpeedResult {
  const rate = (side: string): number => median(runs[side].replies.map(({ seconds }, at) => amounts[at] / seconds));
  const shown = (side: string): number => (unit === "s" ? 1 / rate(side) : rate(side));
  const answers = (side: string): never[] => runs[side].replies.flatMap(({ answer }) => answer as never[]);
  const [ratio, precision] = [rate(named.ours) / rate(named.peer), sides[named.ours].label];
  return {
    ...{ name, unit, ours: shown(named.ours), peer: shown(named.peer) },
    peerName: `${runs[named.peer].replies[0].library}, ${sides[named.peer].label}`,
    ...{ ratio, target, met: target === undefined ? undefined : ratio >= target, sample, precision },
    agreement: otherModel ? undefined : compare?.(answers(named.ours), answers(named.peer), precision === "float32"),
    detail: {
      ours: detailOf(sides[named.ours], runs[named.ours], peak),
      peer: detailOf(sides[named.peer], runs[named.peer], peak),
    },
  };
}

function figure(value: number | null | undefined, suffix: string = ""): string {
  return typeof value === "number" ? `${Number(value.toPrecision(3)).toLocaleString("en")}${suffix}` : "-";
}

export function speedTable(results: readonly SpeedResult[]): string {
  const rows = results.map(({ name, unit, ours, peer, peerName, ratio, target, met, agreement, detail }) => {
    const verdict = `${met ? "met" : "missed"}${agreement?.sameScore === false ? ", at another score" : ""}`;
    const both = (cell: (side?: SideDetail) => string): string => `${cell(detail.ours)} / ${cell(detail.peer)}`;
    return [
      ...[name, peerName ?? "-", unit, figure(ours), figure(peer), figure(ratio, "x")],
      target === undefined ? "-" : `${figure(target, ratio === null ? "" : "x")}: ${verdict}`,
      both((side) => figure(side?.peakMegabytes)),
      both((side) => figure(side?.shareOfPeak && Math.round(100 * side.shareOfPeak), "%")),
    ];
  });
  const header = ["Case", "Beside", "Unit", "kec", "Peer", "Ratio", "Target", "Peak MB", "Share of peak"];
  return markdownTable(header, rows);
}
