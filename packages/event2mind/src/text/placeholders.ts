/** The people of an event, in order of appearance. */
export const PLACEHOLDERS = ["PersonX", "PersonY", "PersonZ"] as const;

const NOUN = "(?:person|персон[аыеу]?|человек(?:а|у|ом|е)?)";
// Cyrillic х and у look like x and y. A Latin letter may run into the next Russian word, as in "PersonXиграет".
const SPELLING = new RegExp(`(?<!\\p{L})(${NOUN})([ _-]?)([xyz](?![a-z-])|[ху](?!\\p{L}))`, "giu");

export function isPlaceholder(word: string): boolean {
  return /^person[xyz]$/i.test(word);
}

/** Rewrites "person x", "ЧеловекуY", "PersonХ" and the like as PersonX, PersonY or PersonZ. */
export function canonicalPlaceholders(text: string): string {
  return text.replace(SPELLING, (match: string, noun: string, gap: string, letter: string, at: number): string => {
    // "человеку" is a dative and "человека у дома" has a preposition; only a lone capital makes them PersonY.
    const isOrdinaryRussian = /^(человеку|персону)$/i.test(match) || (gap !== "" && /у/i.test(letter));
    if (isOrdinaryRussian && !(letter === "У" && /\p{Ll}$/u.test(noun))) return match;
    const placeholder = PLACEHOLDERS[/[xх]/i.test(letter) ? 0 : /[yу]/i.test(letter) ? 1 : 2];
    return /\p{L}/u.test(text.charAt(at + match.length)) ? `${placeholder} ` : placeholder;
  });
}

/** Gives each person of one event a placeholder and keeps it. Everyone past the third is PersonZ. */
export class Cast {
  private readonly assigned = new Map<string, string>();
  private readonly free: string[];

  /** `taken` lists the placeholders that the event already has, in lower case. */
  constructor(taken: readonly string[] = []) {
    this.free = PLACEHOLDERS.filter((placeholder) => !taken.includes(placeholder.toLowerCase()));
  }

  placeholderFor(person: string): string {
    const placeholder = this.assigned.get(person) ?? this.free.shift() ?? "PersonZ";
    this.assigned.set(person, placeholder);
    return placeholder;
  }
}
