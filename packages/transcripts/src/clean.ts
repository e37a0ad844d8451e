import { stripVTControlCharacters } from "node:util";

/** Drops colour codes, direction marks and other invisible characters, and makes no-break spaces plain. Emoji joiners stay. */
export function clean(text: string): string {
  return (text.includes("\u001b") ? stripVTControlCharacters(text) : text)
    .replace(/[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/[\u00a0\u202f]/g, " ");
}

/** A rule or a Markdown fence, left by pasting. */
export function isDivider(line: string): boolean {
  return /^\s*(?:[-=_*]{3,}|```\w*)$/.test(line);
}

/** What two spellings of one name share. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, " ");
}
