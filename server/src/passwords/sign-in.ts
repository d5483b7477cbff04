import type { Credentials } from "@askshelf/protocol";
import type { Queryable } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import type { Services } from "../services.ts";
import { hashToken } from "../tokens.ts";
import { toUsername } from "./names.ts";
import { verifyPassword } from "./passwords.ts";

interface Accounts<Account, Result> {
  /** Keeps the attempts on equal names of different kinds or shops apart. */
  realm: string;
  /** The account if it is enabled, locked against change for the rest of the transaction. */
  find(db: Queryable, username: string): Promise<Account | undefined>;
  admit(tx: Queryable, account: Account): Promise<Result>;
}

/** Known, unknown and disabled names get the same answer, after the same work and limits. */
export async function signIn<Account extends { passwordHash: string }, Result>(
  { db, limiter }: Services,
  { username: typed, password, address }: Credentials & { address: string },
  { realm, find, admit }: Accounts<Account, Result>,
): Promise<Result> {
  const username = toUsername(typed) ?? "";
  // Hashed, because people type their password in the wrong field.
  const name = hashToken(`${realm} ${username}`).toString("hex");
  // The address first, so that one past its limit uses up nobody's attempts.
  await limiter.count(db, { signInsPerAddress: address });
  await limiter.count(db, { signInsPerName: name });

  const hash = (await find(db, username))?.passwordHash;
  if (!(await verifyPassword(password, hash))) throw wrongCredentials();

  return db.transaction(async (tx) => {
    // It may have been reset or disabled while the password was being checked.
    const account = await find(tx, username);
    if (!account || account.passwordHash !== hash) throw wrongCredentials();
    await limiter.forget(tx, "signInsPerName", name);
    return admit(tx, account);
  });
}

function wrongCredentials(): Refusal {
  return new Refusal("unauthorized", "The username or password is wrong.");
}
