import type { Database } from "../database/database.ts";
import { hashPassword, randomPassword } from "../passwords/passwords.ts";
import { addUser, setRole } from "../staff/users.ts";

export const DEMO_OWNER = "demo-owner";

/** Adds the owner of the demo's shops. Returns the password, unless the user was already there. */
export async function addDemoOwner(db: Database, shopIds: string[]): Promise<string | undefined> {
  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  return db.transaction(async (tx) => {
    const id = await addUser(tx, { username: DEMO_OWNER, displayName: "Owner", passwordHash });
    if (!id) return undefined;
    for (const shopId of shopIds) await setRole(tx, id, shopId, "owner");
    return password;
  });
}
