import type { Role } from "@askshelf/protocol";
import type { Command } from "commander";
import { SetupError } from "../errors.ts";
import { addKey, listKeys, revokeKey } from "../keys/keys.ts";
import { roleOption } from "./role-option.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

export function addKeyCommands(program: Command): void {
  const key = program.command("key").description("API keys for a shop's own scripts");
  addShopCommand(key, "add [name]", "make a key and print it, once", add).addOption(
    roleOption().default("owner"),
  );
  addShopCommand(key, "list", "list the keys", list);
  addShopCommand(key, "revoke <id>", "end a key at once", revoke);
}

async function add(
  { db, shop }: ShopContext,
  name: string | undefined,
  { role }: { role: Role },
): Promise<void> {
  const { id, token } = await addKey(db, shop.id, name ?? "", role);
  // The key alone goes to standard output, for a script to capture.
  console.error(`Added key ${id}. It is not shown again:`);
  console.log(token);
}

async function list({ db, shop }: ShopContext): Promise<void> {
  const keys = await listKeys(db, shop.id);
  printLines(
    keys.map(({ id, name, role, createdAt }) =>
      [id, createdAt.toISOString(), role, name].join("  "),
    ),
    "There are no keys.",
  );
}

async function revoke({ db, shop }: ShopContext, id: string): Promise<void> {
  if (!(await revokeKey(db, shop.id, id))) throw new SetupError(`The shop has no key ${id}.`);
  console.log(`Revoked ${id}.`);
}
