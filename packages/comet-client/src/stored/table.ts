import { InputError } from "@kec/core-graph";
import type { KnowledgeSource, TextKnowledge } from "../source.js";

export type StoredText = [text: string, knowledge: TextKnowledge];

/** Readers differ in how they treat spaces and accents, which must not make a stored text go missing. */
function lookupKey(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Looks texts up in `entries`, where the first of two for one text counts. `remedy` ends the error for a missing one. */
export function tableSource(name: string, entries: Iterable<StoredText>, remedy: string): KnowledgeSource {
  const table = new Map<string, TextKnowledge>();
  for (const [text, knowledge] of entries) {
    const key = lookupKey(text);
    if (!table.has(key)) table.set(key, knowledge);
  }
  function lookUp(text: string): TextKnowledge {
    const knowledge = table.get(lookupKey(text));
    if (knowledge) return knowledge;
    const quoted = JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
    throw new InputError("MISSING_KNOWLEDGE", `The knowledge source ${name} has nothing for ${quoted}. ${remedy}`);
  }
  return { name, generate: async (texts) => texts.map(lookUp), dispose: async () => table.clear() };
}
