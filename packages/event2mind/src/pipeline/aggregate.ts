import { byDimension, DIMENSIONS, type EventRow } from "../corpus/row.js";
import { tokenizeAnswer } from "../text/tokenize.js";
import { NONE } from "../text/words.js";
import type { Assignment, Judgement } from "./assignments.js";

export interface Aggregation {
  rows: EventRow[];
  /** Events that most of the overlap found meaningless: two of three. */
  rejected: string[];
  /** Events that still wait for annotators. */
  incomplete: string[];
  /** Events that were accepted but got no intent and no reaction. */
  unanswered: string[];
}

/** The paper's aggregation (section 2.2): a row for each accepted event, with `none` where a dimension has no answer. */
export function aggregateAssignments(assignments: readonly Assignment[], overlap: number = 3): Aggregation {
  const byEvent = new Map<string, Map<string | number, Assignment>>();
  for (const [index, assignment] of assignments.entries()) {
    // An annotator who saw an event twice has one vote, the later.
    byEvent.set(
      assignment.event,
      (byEvent.get(assignment.event) ?? new Map()).set(assignment.worker ?? index, assignment),
    );
  }
  const result: Aggregation = { rows: [], rejected: [], incomplete: [], unanswered: [] };
  for (const [event, votes] of byEvent) {
    const accepting = [...votes.values()].filter(({ isEvent }) => isEvent);
    const answers = byDimension((dimension) => pooledAnswers(accepting.map((vote) => vote[dimension])));
    if (votes.size - accepting.length > overlap / 2) result.rejected.push(event);
    else if (votes.size < overlap) result.incomplete.push(event);
    else if (DIMENSIONS.every((dimension) => answers[dimension][0] === NONE)) result.unanswered.push(event);
    else result.rows.push({ source: "toloka_set", event, ...answers });
  }
  return result;
}

/** The annotators' distinct answers, and each suggestion that more of them confirmed than denied. */
function pooledAnswers(judgements: Judgement[]): string[] {
  const support = new Map<string, number>();
  for (const { suggestion, isSuggestionRight } of judgements) {
    if (isSuggestionRight === undefined) continue;
    support.set(suggestion, (support.get(suggestion) ?? 0) + (isSuggestionRight ? 1 : -1));
  }
  const confirmed = [...support].filter(([, votes]) => votes > 0).map(([suggestion]) => suggestion);
  const distinct = new Map<string, string>();
  for (const answer of [...judgements.flatMap(({ answers }) => answers), ...confirmed]) {
    const key = tokenizeAnswer(answer)
      .filter((token) => /[\p{L}\p{N}]/u.test(token))
      .join(" ");
    if (key !== "" && key !== NONE && !distinct.has(key)) distinct.set(key, answer);
  }
  return distinct.size > 0 ? [...distinct.values()] : [NONE];
}
