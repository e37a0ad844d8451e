/** How surely a word names a person: "Tom" is `likely`, "Smith" and "Ивановна" `surname`, "Mark" `possible`, "coffee" `no`. */
export type NameEvidence = "likely" | "surname" | "possible" | "no" | "unknown-word";

export interface Pronoun {
  /** The same for all forms of one pronoun: I, me, my. */
  referent: string;
  role: "subject" | "object" | "possessive";
  isThirdPerson: boolean;
}

/** What replacing people needs to know about a language. Words are in lower case. */
export interface Grammar {
  nameEvidence(word: string): NameEvidence;
  /** The same for all forms of one name. */
  nameKey(word: string): string;
  pronoun(word: string, next: string | undefined): Pronoun | undefined;
  /** The words after "I", "we", "you" or "they", with their verb in the third person singular. */
  agreeWithPersonX(predicate: string[]): string[];
}
