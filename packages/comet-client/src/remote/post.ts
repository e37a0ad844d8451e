import { setTimeout } from "node:timers/promises";
import { InputError, KecError, messageOf } from "@kec/core-graph";
import { z } from "zod";

export interface Patience {
  /** For one try, from connecting to the last byte. */
  timeoutMs: number;
  /** The pause before each retry. */
  pausesMs: readonly number[];
}

/** Busy, restarting, or behind a proxy that says so. */
const PASSING_STATUSES: ReadonlySet<number> = new Set([408, 429, 502, 503, 504]);
const REFUSAL = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function refusal(url: URL, status: number, body: unknown): KecError {
  if (status === 401) {
    return new KecError("KNOWLEDGE_TOKEN", `${url} wants a token. Set KEC_KNOWLEDGE_TOKEN to that server's KEC_TOKEN.`);
  }
  const error = REFUSAL.safeParse(body).data?.error;
  // Only these are the fault of a text, so that its conversation fails alone.
  if (error && (status === 400 || status === 413)) return new InputError(error.code, `${url}: ${error.message}`);
  const detail = error?.message ?? "Give the address at which kec serve listens.";
  return new KecError("KNOWLEDGE_REFUSED", `${url} answered with status ${status}. ${detail}`);
}

/** Resolves to the answer's JSON, or to undefined if it is none. */
export async function postJson(url: URL, body: unknown, { timeoutMs, pausesMs }: Patience): Promise<unknown> {
  const token = process.env.KEC_KNOWLEDGE_TOKEN?.trim();
  const request: RequestInit = {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    // The texts go to the named server and no further.
    redirect: "manual",
  };
  for (let tries = 1; ; tries++) {
    const answer = await fetch(url, { ...request, signal: AbortSignal.timeout(timeoutMs) })
      .then(async (response) => ({ status: response.status, json: parseJson(await response.text()) }))
      .catch((error: Error) => messageOf(error.cause ?? error));
    if (typeof answer === "object" && !PASSING_STATUSES.has(answer.status)) {
      if (answer.status === 200) return answer.json;
      throw refusal(url, answer.status, answer.json);
    }
    if (tries > pausesMs.length) {
      const reason = typeof answer === "string" ? answer : `status ${answer.status}`;
      throw new KecError(
        "KNOWLEDGE_UNREACHABLE",
        `${url} failed ${tries} times (${reason}). Check that kec serve runs there.`,
      );
    }
    await setTimeout(pausesMs[tries - 1]);
  }
}
