import { MAX_MESSAGE_LENGTH } from "@askshelf/protocol";
import { Refusal } from "../errors.ts";

export function storableMessage(text: string): string {
  if ([...text].length > MAX_MESSAGE_LENGTH) {
    throw new Refusal(
      "message_too_long",
      `A message can have at most ${MAX_MESSAGE_LENGTH} characters.`,
    );
  }
  return storable(text);
}

/** PostgreSQL holds neither a NUL nor half a surrogate pair. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}

/** JSON that PostgreSQL can take apart. */
export function storableJson(value: unknown): string {
  return JSON.stringify(value, (_, part) => (typeof part === "string" ? storable(part) : part));
}
