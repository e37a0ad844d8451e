import { ask, byId } from "./dom.js";

/** Asks for the token when the server does. It stays in its field, and so goes with the tab. */
export async function post<Answer>(path: string, body: unknown, signal: AbortSignal): Promise<Answer> {
  const token = byId<HTMLInputElement>("token");
  for (;;) {
    const headers = {
      "content-type": "application/json",
      ...(token.value && { authorization: `Bearer ${token.value.trim()}` }),
    };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal }).catch(() => {
      throw new Error(
        "The server did not answer. Check that kec serve is running, and that the chat is within its size limit.",
      );
    });
    if (response.ok) return response.json();
    if (response.status === 401) {
      byId("sign-in-title").textContent = token.value ? "That token is wrong" : "This server needs its token";
      token.value = "";
      if (await ask(byId("sign-in"))) continue;
      token.value = "";
    }
    const refusal = await response.json().catch(() => undefined);
    throw new Error(refusal?.error?.message ?? `The server answered with status ${response.status}.`);
  }
}
