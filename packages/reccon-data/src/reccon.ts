import { dataFile, readJsonFile } from "@kec/assets";
import { parseReccon } from "@kec/transcripts";
import { z } from "zod";
import type { LabelledConversation } from "./labelled.js";

export async function loadReccon(file: string): Promise<LabelledConversation[]> {
  const value = await readJsonFile(await dataFile(file), z.unknown());
  const conversations = parseReccon(value, file, { dropForwardCauses: true, keepSpans: true });
  return conversations.map((conversation) => ({ ...conversation, exhaustive: true }));
}
