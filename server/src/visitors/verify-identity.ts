import type { Identity } from "@askshelf/protocol";
import { errors, type JWTPayload, jwtVerify } from "jose";
import type { Queryable } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { noteUse, secretsOf } from "./identity-secrets.ts";

const LONGEST_LIFE_SECONDS = 3600;
/** How far the shop's clock may be ahead. */
const SKEW_SECONDS = 60;
const MOST_CLAIM_BYTES = 2000;
const SUBJECT = /^[^\p{Cc}\p{Cs}]{1,200}$/u;
/** What a backend signs for a guest by mistake, which would make all guests one person. */
const NOBODY = /^\s*(0|null|nil|none|undefined|nan|false|guest|anonymous|\[object object\])?\s*$/i;
/** In JSON: a NUL or half a surrogate pair, which PostgreSQL cannot read back as text. */
const UNSTORABLE = /(?<!\\)(\\\\)*\\u(0000|d[89a-f])/;

const EXPIRED = "has expired; sign a new one for each page or request";

/** The identity in a JWT that one of the shop's secrets signed, and that secret's id. */
export async function verifyIdentity(
  db: Queryable,
  shopId: string,
  jwt: string,
): Promise<{ identity: Identity; secretId: string }> {
  const secrets = await secretsOf(db, shopId);
  if (secrets.length === 0) {
    throw refused('cannot be checked, as the shop has no secret; run "askshelf secret add"');
  }
  for (const { id, secret } of secrets) {
    const payload = await payloadIfSigned(jwt, secret, shopId);
    if (!payload) continue;
    const identity = toIdentity(payload);
    await noteUse(db, id);
    return { identity, secretId: id };
  }
  throw refused("was not signed with a current secret of this shop");
}

async function payloadIfSigned(
  jwt: string,
  secret: string,
  shopId: string,
): Promise<JWTPayload | undefined> {
  try {
    const { payload } = await jwtVerify(jwt, Buffer.from(secret), {
      algorithms: ["HS256"],
      audience: shopId,
      requiredClaims: ["sub", "exp"],
      clockTolerance: SKEW_SECONDS,
    });
    return payload;
  } catch (error) {
    if (error instanceof errors.JWSSignatureVerificationFailed) return undefined;
    throw refused(describe(error, shopId));
  }
}

function describe(error: unknown, shopId: string): string {
  if (error instanceof errors.JWTExpired) return EXPIRED;
  if (!(error instanceof errors.JWTClaimValidationFailed)) return "must be a JWT signed with HS256";
  if (error.claim === "aud") return `must have "${shopId}", this shop's id, as its "aud"`;
  if (error.reason === "check_failed") return "is not valid yet; check the signing server's clock";
  return `needs a valid "${error.claim}" claim`;
}

function toIdentity({ sub, exp = 0, aud, iss, iat, nbf, jti, ...claims }: JWTPayload): Identity {
  const secondsLeft = exp - Date.now() / 1000;
  if (secondsLeft <= 0) throw refused(EXPIRED);
  if (secondsLeft > LONGEST_LIFE_SECONDS + SKEW_SECONDS) {
    throw refused('lives too long; set "exp", in seconds, at most an hour ahead');
  }

  // A larger number has lost digits, and could be another customer's.
  const subject = Number.isSafeInteger(sub) ? String(sub) : sub;
  if (typeof subject !== "string" || !SUBJECT.test(subject) || NOBODY.test(subject)) {
    throw refused(
      'needs the customer\'s id, of up to 200 characters, as "sub"; sign none for a guest',
    );
  }

  const json = JSON.stringify(claims);
  if (Buffer.byteLength(json) > MOST_CLAIM_BYTES) {
    throw refused(`has more than ${MOST_CLAIM_BYTES} bytes of other claims`);
  }
  if (UNSTORABLE.test(json)) throw refused("has a claim that is not valid text");
  return { issuer: "shop", subject, claims };
}

function refused(reason: string): Refusal {
  return new Refusal("unauthorized", `The identity ${reason}.`);
}
