import { hash, randomBytes } from "node:crypto";

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** What is stored in place of a token. It is random, so a fast hash is enough. */
export function hashToken(token: string): Buffer {
  return hash("sha256", token, "buffer");
}
