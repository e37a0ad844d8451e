// {"messages": [{"role": "user", "content": "It broke"}, {"role": "assistant", "content": [{"type": "text", "text": "Sorry"}]}]}
import { z } from "zod";
import { foldKeys, isObject, nameSchema, validate } from "../native.js";

const part = z.union([
  z.string(),
  z.object({ type: z.string().optional(), text: z.string().optional(), refusal: z.string().optional() }),
]);
const roleSchema = z.looseObject({ role: z.string('a role such as "user"') }, 'an object with "role" and "content"');
const messageSchema = z.object({
  name: nameSchema.nullish(),
  content: z.union([z.string(), z.array(part), z.null()], "a string, a list of parts or null"),
  refusal: z.string("a string").nullish(),
});

const UNSPOKEN_ROLES: ReadonlySet<string> = new Set(["system", "developer", "tool", "function"]);

function textOf(content: z.infer<typeof messageSchema>["content"]): string {
  if (!Array.isArray(content)) return content ?? "";
  return content
    .map((item) => (typeof item === "string" ? item : (item.text ?? item.refusal)))
    .filter(Boolean)
    .join("\n");
}

/** Native turns for the messages that someone spoke. Those already native are kept as they are. */
export function messageTurns(messages: readonly unknown[], where: string): unknown[] {
  return messages.flatMap((item, index): unknown[] => {
    const value = foldKeys(item);
    if (isObject(value) && "speaker" in value) return [value];
    if (isObject(value) && !("role" in value) && /_call|^reasoning$/.test(String(value.type))) return [];
    const place = `${where}, message ${index + 1}`;
    const message = validate(roleSchema, value, place);
    const role = message.role.trim().toLowerCase();
    if (UNSPOKEN_ROLES.has(role)) return [];
    if (message.content === undefined && (message.tool_calls || message.function_call)) return [];
    const { name, content, refusal } = validate(messageSchema, message, place);
    const { emotion, causes, meta } = message;
    const text = textOf(content) || refusal;
    return text?.trim() ? [{ speaker: String(name ?? "") || role, text, emotion, causes, meta }] : [];
  });
}
