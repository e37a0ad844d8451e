/** Controls other than tab and line feed, direction controls, Unicode line breaks and halves of surrogate pairs. */
const UNSAFE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}]/gu;

function escapeUnsafe(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** One line of JSON that is safe in a terminal and parses back to the same value. */
export function safeJson(value: unknown): string {
  return escapeUnsafe(JSON.stringify(value));
}

/** At most `limit` UTF-16 units, the last of them "…" if any were dropped. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  // Joining copies the characters: a bare slice would keep the whole of a huge turn in memory.
  return [...text.slice(0, limit - 1).replace(/\p{Cs}$/u, ""), "…"].join("");
}

/** Text that keeps its line breaks, with anything that could drive a display spelled out as `\u001b`. */
export function safeText(text: string, limit: number = Infinity): string {
  return clip(escapeUnsafe(clip(text, limit).replace(/\r\n?/g, "\n")), limit);
}

/** The same on one line. */
export function safeLine(text: string, limit: number = Infinity): string {
  return safeText(text, limit)
    .replace(/[ \t\n]+/g, " ")
    .trim();
}

/** For element content and quoted attributes. */
export function safeHtml(text: string, limit: number): string {
  return safeText(text, limit).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
