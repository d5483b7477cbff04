import type { SavedTool, ToolContract } from "@askshelf/protocol";
import { type Database, type Queryable, sql } from "../database/database.ts";
import { storableJson } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import { newSigningSecret } from "../network/signed-post.ts";

/** Every model call carries all of them. */
const MOST_TOOLS = 12;
const OLD_SECRET_LASTS = "24 hours";

export interface ToolRow {
  contract: ToolContract;
  revision: number;
  secret: string;
  oldSecret: string | null;
  oldSecretUntil: Date | null;
  trustedUrl: string | null;
}

export function readTools(db: Queryable, shopId: string): Promise<ToolRow[]> {
  return db.query<ToolRow>(sql`
    select
      contract, revision, secret, trusted_url as "trustedUrl",
      old_secret as "oldSecret", old_secret_until as "oldSecretUntil"
    from shop_tools
    where shop_id = ${shopId}
    order by name`);
}

export async function listContracts(db: Queryable, shopId: string): Promise<ToolContract[]> {
  return (await readTools(db, shopId)).map(({ contract }) => contract);
}

/** Stores a checked contract. A tool that exists keeps its secret. */
export function storeTool(
  db: Database,
  shopId: string,
  contract: ToolContract,
  { replace = false, isTrusted = false } = {},
): Promise<SavedTool> {
  const { name, purpose } = contract;
  return changeTools(db, shopId, async (tx) => {
    const all = await listContracts(tx, shopId);
    const others = all.filter((tool) => tool.name !== name);
    const isNew = others.length === all.length;
    if (!isNew && !replace) throw new Refusal("conflict", `The shop already has a tool "${name}".`);
    if (others.length >= MOST_TOOLS) {
      throw new Refusal("too_large", `A shop can have ${MOST_TOOLS} tools; remove one first.`);
    }
    const rival = purpose && others.find((tool) => tool.purpose === purpose);
    if (rival) throw new Refusal("conflict", `purpose: "${rival.name}" already has ${purpose}.`);

    const secret = newSigningSecret();
    await tx.query(sql`
      insert into shop_tools as old (shop_id, name, contract, secret, trusted_url)
      values (
        ${shopId}, ${name}, ${storableJson(contract)}, ${secret},
        ${isTrusted ? contract.url : null}
      )
      on conflict (shop_id, name) do update set
        contract = excluded.contract,
        trusted_url = coalesce(excluded.trusted_url, old.trusted_url),
        revision = case
          when old.contract::text = excluded.contract::text then old.revision
          else excluded.revision
        end`);
    return isNew ? { name, secret } : { name };
  });
}

/** Calls carry the old secret's signature too for a day, so the service can change over. */
export async function rotateSecret(db: Database, shopId: string, name: string): Promise<string> {
  const secret = newSigningSecret();
  await changeTools(db, shopId, async (tx) => {
    const rows = await tx.query(sql`
      update shop_tools
      set secret = ${secret}, old_secret = secret,
        old_secret_until = now() + ${OLD_SECRET_LASTS}::interval
      where shop_id = ${shopId} and name = ${name}
      returning name`);
    if (rows.length === 0) throw noSuchTool(name);
  });
  return secret;
}

export function removeTool(db: Database, shopId: string, name: string): Promise<void> {
  return changeTools(db, shopId, async (tx) => {
    const rows = await tx.query(
      sql`delete from shop_tools where shop_id = ${shopId} and name = ${name} returning name`,
    );
    if (rows.length === 0) throw noSuchTool(name);
  });
}

export function noSuchTool(name: string): Refusal {
  return new Refusal("not_found", `The shop has no tool "${name}".`);
}

/** Raising the version first locks the shop's row, so changes take turns. */
function changeTools<Result>(
  db: Database,
  shopId: string,
  change: (tx: Queryable) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await tx.query(
      sql`update shops set tools_version = nextval('tool_versions') where id = ${shopId}`,
    );
    return change(tx);
  });
}
