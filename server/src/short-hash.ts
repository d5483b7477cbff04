import { hash } from "node:crypto";

/** 128 bits that name a piece of content. */
export function shortHash(text: string): string {
  return hash("sha256", text, "buffer").toString("base64url", 0, 16);
}
