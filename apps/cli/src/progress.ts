import type { Progress } from "@kec/nn";

const QUIET_START_MS = 2000;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export interface StatusLine {
  /** Shows `text` on stderr: in place on a terminal, and now and then in a log. A short job shows nothing. */
  show(text: () => string): void;
  /** Call before printing anything else. */
  clear(): void;
}

export function createStatusLine(): StatusLine {
  const inPlace = process.stderr.isTTY;
  let due = performance.now() + QUIET_START_MS;
  let showing = false;
  return {
    show(text: () => string): void {
      if (performance.now() < due) return;
      due = performance.now() + (inPlace ? 200 : 15_000);
      showing = inPlace;
      process.stderr.write(inPlace ? `\r\x1b[K${text()}` : `${text()}\n`);
    },
    clear(): void {
      if (showing) process.stderr.write("\r\x1b[K");
      showing = false;
    },
  };
}

/** Shows a job's progress with an estimate of the time left. A fall in `done` starts a new job. */
export function showProgress(line: StatusLine): (progress: Progress) => void {
  let start = { time: 0, done: 0 };
  let latest = Number.POSITIVE_INFINITY;
  return ({ task, done, loss }: Progress): void => {
    if (done < latest) start = { time: performance.now(), done };
    latest = done;
    if (done === start.done) return;
    line.show(() => {
      const left = (((performance.now() - start.time) / 1000) * (1 - done)) / (done - start.done);
      return `${task}: ${Math.floor(100 * done)}%${loss === undefined ? "" : `, loss ${loss.toFixed(4)}`}, about ${duration(left)} left`;
    });
  };
}
