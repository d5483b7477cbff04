import { randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import pLimit from "p-limit";
import { Refusal } from "../errors.ts";

/** One of OWASP's settings: 32 MB a hash. Each hash names its own, so they can be raised. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const LENGTH = { least: 8, most: 200 };
/** Without the characters that look alike. */
const ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

// Node has four threads for this, which files and DNS need too.
const twoAtATime = pLimit(2);

export async function hashPassword(password: string): Promise<string> {
  const { length } = [...password];
  if (length < LENGTH.least || length > LENGTH.most) {
    throw new Refusal(
      "invalid_request",
      `A password needs ${LENGTH.least} to ${LENGTH.most} characters.`,
    );
  }
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("base64url")].join("$");
}

/** With no hash it does the same work, so that an unknown name takes as long as a known one. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = "", stored] = hash?.split("$") ?? [];
  const key = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return stored !== undefined && timingSafeEqual(key, Buffer.from(stored, "base64url"));
}

/** 79 bits, in groups that can be read out. */
export function randomPassword(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return Array.from({ length: 4 }, group).join("-");
}

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return twoAtATime(
    () =>
      new Promise<Buffer>((resolve, reject) =>
        // A Chinese keyboard may type the same password in full-width characters.
        scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) =>
          error ? reject(error) : resolve(key),
        ),
      ),
  );
}
