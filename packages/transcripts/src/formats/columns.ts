import { InputError } from "@kec/core-graph";
import { clean } from "../clean.js";
import { quote } from "../native.js";
import type { Columns } from "../options.js";

type Role = keyof Columns;

/** For each role, patterns over `headerKey`, best first. Two headers that match the same one are ambiguous. */
const USUAL: Record<Role, RegExp[]> = {
  speaker: [
    /^speaker$/,
    /^(?:(?:speaker|author|sender|from|user|participant|character)(?:name)?|name|role|who|person|sentby)$/,
    /^(?:speaker|author|sender|user|participant)(?:id|role|type|label)$/,
  ],
  text: [
    /^text$/,
    /^(?:(?:message|utterance|comment)(?:text|body|content)?|content|body|msg)$/,
    /^(?:transcript|sentence|dialogue|line)$/,
  ],
  emotion: [/^emotion$/, /^(?:emotions|emotionlabel)$/],
  causes: [/^causes$/, /^(?:cause|causeturns?)$/],
  conversation: [
    /^conversation(?:id)?$/,
    /^(?:conv|convo|dialog|dialogue|chat|thread|ticket|session|case|call|conversation)(?:id|no|number)$/,
    /^(?:conv|convo|dialog|dialogue|chat|thread|ticket|session|case|call)$/,
  ],
};
const ROLES = Object.keys(USUAL) as Role[];

/** "Conversation ID", "conversation_id" and "conversationId" are one name. */
export function headerKey(header: string): string {
  return clean(header)
    .toLowerCase()
    .replace(/[\s_."'#*:-]/g, "");
}

export function namesConversation(header: string): boolean {
  return USUAL.conversation.some((pattern) => pattern.test(headerKey(header)));
}

function candidates(
  headers: readonly string[],
  role: Role,
  given: string | undefined,
  taken: readonly number[] = [],
): number[] {
  function matching(test: (header: string) => boolean): number[] {
    return headers.flatMap((header, index) => (test(header) && !taken.includes(index) ? [index] : []));
  }
  const tiers =
    given === undefined
      ? USUAL[role].map((pattern) => matching((header) => pattern.test(headerKey(header))))
      : [matching((header) => header === given), matching((header) => headerKey(header) === headerKey(given))];
  return tiers.find((tier) => tier.length > 0) ?? [];
}

export interface HeaderLine {
  /** From 1. */
  line: number;
  delimiter: string;
  /** Whether it names both the speaker and the text; otherwise it is only the likeliest line. */
  complete: boolean;
}

/** Looks past titles and notes for the line that names the columns. */
export function findHeader(lines: readonly string[], columns: Columns): HeaderLine {
  let best = { line: 1, delimiter: ",", complete: false };
  let widest = 0;
  for (const [index, text] of lines.slice(0, 50).entries()) {
    for (const delimiter of [",", "\t", ";", "|"]) {
      const cells = text.slice(0, 20_000).split(delimiter);
      const found = (["speaker", "text"] as const).every((role) => candidates(cells, role, columns[role]).length > 0);
      if (found) return { line: index + 1, delimiter, complete: true };
      const width = cells.filter((cell) => cell.trim()).length;
      if (widest < 2 && width > widest) [best, widest] = [{ line: index + 1, delimiter, complete: false }, width];
    }
  }
  return best;
}

export type ColumnIndexes = Partial<Record<Role, number>> & Record<"speaker" | "text", number>;

export function resolveColumns(headers: readonly string[], columns: Columns, where: string): ColumnIndexes {
  const indexes: Partial<Record<Role, number>> = {};
  function list(names: readonly string[]): string {
    return names.slice(0, 30).map(quote).join(", ");
  }
  // Named columns go first, so that a usual name cannot take one of them for another role.
  for (const role of ROLES.toSorted((a, b) => Number(!columns[a]) - Number(!columns[b]))) {
    const given = columns[role];
    const required = role === "speaker" || role === "text";
    if (given === "" && !required) continue;
    const found = candidates(headers, role, given, Object.values(indexes));
    if (found.length > 1) {
      throw new InputError(
        "AMBIGUOUS",
        `${where}: the ${role} could be in any of the columns ${list(found.map((index) => headers[index]))}. ` +
          `Choose one with --${role}-column, or rename the others.`,
      );
    }
    if (found.length === 1) indexes[role] = found[0];
    else if (required || given) {
      throw new InputError(
        "MISSING_COLUMN",
        `${where}: no ${given ? quote(given) : role} column among ${list(headers)}. ` +
          `Start the table with a header row, and name the column with --${role}-column.`,
      );
    }
  }
  return indexes as ColumnIndexes;
}
