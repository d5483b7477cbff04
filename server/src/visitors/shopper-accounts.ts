import type { Credentials, VisitorToken } from "@askshelf/protocol";
import { type Database, type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { toUsername } from "../passwords/names.ts";
import { signIn } from "../passwords/sign-in.ts";
import type { Services } from "../services.ts";
import { type Arrival, becomePerson } from "./become-person.ts";

export interface ShopperAccount {
  username: string;
  displayName: string;
  passwordHash: string;
  disabled: boolean;
}

const ACCOUNTS = sql`
  select username, display_name as "displayName", password_hash as "passwordHash", disabled
  from shopper_accounts`;

/** False if the name is taken. */
export async function addAccount(
  db: Queryable,
  shopId: string,
  { username, displayName, passwordHash }: Omit<ShopperAccount, "disabled">,
): Promise<boolean> {
  const added = await db.query(sql`
    insert into shopper_accounts (shop_id, username, display_name, password_hash)
    values (${shopId}, ${username}, ${displayName}, ${passwordHash})
    on conflict do nothing
    returning username`);
  return added.length > 0;
}

export function listAccounts(db: Queryable, shopId: string): Promise<ShopperAccount[]> {
  return db.query<ShopperAccount>(sql`${ACCOUNTS} where shop_id = ${shopId} order by username`);
}

/** A new password, or disabling, signs the shopper out everywhere. */
export function changeAccount(
  db: Database,
  shopId: string,
  name: string,
  { passwordHash, disabled }: { passwordHash?: string; disabled?: boolean },
): Promise<void> {
  const username = toUsername(name);
  return db.transaction(async (tx) => {
    const changed = await tx.query(sql`
      update shopper_accounts set
        password_hash = coalesce(${passwordHash}, password_hash),
        disabled = coalesce(${disabled}, disabled)
      where shop_id = ${shopId} and username = ${username}
      returning username`);
    if (changed.length === 0) throw new Refusal("not_found", `The shop has no shopper "${name}".`);
    if (!passwordHash && !disabled) return;
    await tx.query(sql`
      delete from visitor_tokens
      where visitor_id in (
        select id from visitors
        where shop_id = ${shopId} and issuer = 'account' and subject = ${username}
      )`);
  });
}

export function signInToAccount(
  services: Services,
  arrival: Arrival,
  attempt: Credentials & { address: string },
): Promise<VisitorToken> {
  return signIn(services, attempt, {
    realm: `shop ${arrival.shopId}`,
    async find(db, username) {
      const [account] = await db.query<ShopperAccount>(sql`
        ${ACCOUNTS}
        where shop_id = ${arrival.shopId} and username = ${username} and not disabled
        for share`);
      return account;
    },
    admit: (tx, { username, displayName }) =>
      becomePerson(tx, arrival, {
        identity: { issuer: "account", subject: username, claims: { name: displayName } },
      }),
  });
}
