import type { Locale } from "@askshelf/sdk";
import type { ChatChunk } from "../contract.ts";

/** Browsers remember a failed import by its address, so each retry has another. */
let failures = 0;

export async function importChat(locale: Locale, base: string): Promise<ChatChunk> {
  try {
    return await import(new URL(CHUNKS[locale] + (failures ? `?${failures}` : ""), base).href);
  } catch (error) {
    failures++;
    throw error;
  }
}
