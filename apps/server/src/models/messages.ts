// What passes between the pool and its processes. Bodies stay JSON text, so the parent never spends time on them.
import { InputError, KecError, messageOf } from "@kec/core-graph";

/** As for `createExplainer`, but by name only, since another process loads it. */
export interface ModelChoice {
  model?: string;
  knowledge?: string;
  threshold?: number;
  lookBack?: number;
}

export interface Setup {
  choice: ModelChoice;
  /** For the knowledge endpoint. */
  source: string;
  /** The most turns in a conversation that comes over HTTP. */
  maxTurns?: number;
  /** If given, a process that finds another model under these names does not start. */
  identity?: string;
}

export type TaskName = "explain" | "transcript" | "knowledge" | "event2mind" | "archive";
export type Order = Setup | { task: TaskName; bodies: string[] };

export interface Failure {
  code: string;
  /** It may quote the conversation: send it to whoever asked, and never to a log. */
  message: string;
  badInput: boolean;
}

export type Outcome<Value = string> = { value: Value } | { failure: Failure };

export interface Reply {
  /** One for each body. For a `Setup`, none, or its failure. */
  outcomes: Outcome[];
  residentBytes: number;
}

export function failureOf(error: unknown): Failure {
  const code = error instanceof KecError ? error.code : "INTERNAL_ERROR";
  return { code, message: messageOf(error), badInput: error instanceof InputError };
}

export function errorOf({ code, message, badInput }: Failure): KecError {
  return new (badInput ? InputError : KecError)(code, message);
}

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if ("failure" in outcome) throw errorOf(outcome.failure);
  return outcome.value;
}
