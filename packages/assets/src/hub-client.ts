// The two requests that precede a download from the Hugging Face hub.
import { InputError } from "@kec/core-graph";
import { z } from "zod";
import { type Download, downloadError } from "./download.js";

const REMEDY = "Check the connection and HF_ENDPOINT and try again, or give a folder that holds the model.";
const TIMEOUT_MS = 120_000;
const MAX_REDIRECTS = 5;

/** A revision's commit, and the files in it. */
export interface Listing {
  commit: string;
  files: string[];
}

function endpoint(): string {
  return (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
}

/** fetch drops the token on a redirect to another host. Compression would hide a file's length and hash. */
function requestHeaders(): Record<string, string> {
  const token = process.env.HF_TOKEN?.trim();
  return { "accept-encoding": "identity", ...(token && { authorization: `Bearer ${token}` }) };
}

async function request<T>(
  id: string,
  url: string,
  init: RequestInit,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  try {
    const response = await fetch(url, { ...init, headers: requestHeaders(), signal: AbortSignal.timeout(TIMEOUT_MS) });
    if ([401, 403, 404].includes(response.status)) {
      throw new InputError(
        "MODEL_NOT_FOUND",
        `${id} is not a folder, and the hub answered ${response.status} for ${url}. ` +
          "Check the name and revision; for a private or gated model, set HF_TOKEN.",
      );
    }
    if (response.status >= 400) throw new Error(`the server answered ${response.status}`);
    return await read(response);
  } catch (error) {
    throw error instanceof InputError ? error : downloadError(url, error, REMEDY);
  }
}

export function listRevision(id: string, revision: string): Promise<Listing> {
  const url = `${endpoint()}/api/models/${id}/revision/${encodeURIComponent(revision)}`;
  return request(id, url, {}, async (response) => {
    const { data } = z
      .object({ sha: z.string().regex(/^[0-9a-f]{40}$/), siblings: z.array(z.object({ rfilename: z.string() })) })
      .safeParse(await response.json());
    if (!data) throw new Error("the answer is not a list of a model's files");
    return { commit: data.sha, files: data.siblings.map(({ rfilename }) => rfilename) };
  });
}

/** The hub states a file's hash on its own answer, before it redirects to a storage host. */
export async function describeFile(id: string, commit: string, file: string): Promise<Download> {
  let url = `${endpoint()}/${id}/resolve/${commit}/${file.split("/").map(encodeURIComponent).join("/")}`;
  for (let hop = 0; hop < MAX_REDIRECTS; hop++) {
    const headers = await request(id, url, { method: "HEAD", redirect: "manual" }, async ({ headers }) => headers);
    const next = new URL(headers.get("location") ?? url, url);
    if (next.href !== url && next.origin === new URL(url).origin && !headers.has("x-linked-size")) {
      url = next.href;
      continue;
    }
    const digest = (headers.get("x-linked-etag") ?? headers.get("etag"))?.match(
      /\b(?:[0-9a-f]{64}|[0-9a-f]{40})\b/,
    )?.[0];
    const bytes = headers.get("x-linked-size") ?? headers.get("content-length");
    if (!digest || !bytes) break;
    return { url, headers: requestHeaders(), digest, bytes: Number(bytes), remedy: REMEDY };
  }
  throw downloadError(url, "the server states no checksum and size for it", REMEDY);
}
