import type { Role } from "@askshelf/protocol";
import type { Command } from "commander";
import type { Database } from "../database/database.ts";
import { SetupError } from "../errors.ts";
import { defaultDisplayName, requireDisplayName, requireUsername } from "../passwords/names.ts";
import { endSessionsOf } from "../staff/sessions.ts";
import {
  addUser,
  getUser,
  listUsers,
  removeRole,
  setRole,
  type User,
  type UserChange,
  updateUser,
} from "../staff/users.ts";
import { newPassword, type PasswordOptions, passwordOption } from "./password-option.ts";
import { roleOption } from "./role-option.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";
import { withServices } from "./with-services.ts";

export function addUserCommands(program: Command): void {
  const parent = program.command("user").description("staff accounts");
  const addUserCommand = <Arguments extends unknown[]>(
    usage: string,
    description: string,
    action: (db: Database, user: User, ...args: Arguments) => Promise<void>,
  ): Command =>
    parent
      .command(usage)
      .description(description)
      .action((name, ...args) =>
        withServices(async ({ db }) => action(db, await getUser(db, name), ...(args as Arguments))),
      );

  addShopCommand(parent, "add <name>", "add a user, or give one a role in a shop", add)
    .addOption(roleOption().makeOptionMandatory())
    .option("--display-name <name>", "the name that shoppers see (default: the username)")
    .addOption(passwordOption());
  addShopCommand(parent, "remove <name>", "take away a user's role in a shop", remove);
  parent
    .command("list")
    .description("list the users and their roles")
    .option("--shop <shop>", "only this shop's")
    .action(list);
  addUserCommand("reset <name>", "set a new password", reset).addOption(passwordOption());
  addUserCommand("rename <name> <display-name>", "change the name that shoppers see", rename);
  addUserCommand("revoke <name>", "sign a user out everywhere", async (db, user) => {
    await endSessionsOf(db, user.id);
    console.log(`Signed ${user.username} out everywhere.`);
  });
  addUserCommand("disable <name>", "sign a user out and keep them out", async (db, user) => {
    await changeAndSignOut(db, user, { disabled: true });
    console.log(`Disabled ${user.username}.`);
  });
  addUserCommand("enable <name>", "let a disabled user sign in again", async (db, user) => {
    await updateUser(db, user.id, { disabled: false });
    console.log(`Enabled ${user.username}.`);
  });
}

async function add(
  { db, shop }: ShopContext,
  name: string,
  options: PasswordOptions & { role: Role; displayName?: string },
): Promise<void> {
  const { role } = options;
  const username = requireUsername(name);
  const displayName = requireDisplayName(options.displayName ?? defaultDisplayName(username));
  const { passwordHash, report } = await newPassword(options);

  const isNew = await db.transaction(async (tx) => {
    const added = await addUser(tx, { username, displayName, passwordHash });
    const user = await getUser(tx, username);
    await setRole(tx, user.id, shop.id, role);
    if (options.displayName) await updateUser(tx, user.id, { displayName });
    // Their open streams were let in under the old role.
    const isChanged = user.shops.some((held) => held.id === shop.id && held.role !== role);
    if (isChanged) await endSessionsOf(tx, user.id);
    return added !== undefined;
  });
  if (isNew) return report(`Added ${username} as ${role} of ${shop.id}.`);
  console.error(`${username} already existed, and is now ${role} of ${shop.id}.`);
  console.error(`The password is unchanged; "askshelf user reset ${username}" sets a new one.`);
}

async function remove({ db, shop }: ShopContext, name: string): Promise<void> {
  const { id, username } = await getUser(db, name);
  await db.transaction(async (tx) => {
    if (!(await removeRole(tx, id, shop.id))) {
      throw new SetupError(`${username} has no role in ${shop.id}.`);
    }
    await endSessionsOf(tx, id);
  });
  console.log(`Removed ${username} from ${shop.id}.`);
}

function list({ shop }: { shop?: string }): Promise<void> {
  return withServices(async ({ db }) => {
    const lines = (await listUsers(db))
      .filter(({ shops }) => !shop || shops.some(({ id }) => id === shop))
      .map(({ username, displayName, shops, disabled }) => {
        const roles = shops.map(({ id, role }) => `${role} of ${id}`).join(", ") || "no role";
        return `${username}  "${displayName}"  ${roles}${disabled ? "  (disabled)" : ""}`;
      });
    printLines(lines, "There are no users.");
  });
}

async function reset(db: Database, user: User, options: PasswordOptions): Promise<void> {
  const { passwordHash, report } = await newPassword(options);
  await changeAndSignOut(db, user, { passwordHash });
  report(`Reset ${user.username}${user.disabled ? ", who is still disabled" : ""}.`);
}

async function rename(db: Database, user: User, name: string): Promise<void> {
  const displayName = requireDisplayName(name);
  await updateUser(db, user.id, { displayName });
  console.log(`Shoppers now see ${user.username} as "${displayName}".`);
}

function changeAndSignOut(db: Database, { id }: User, change: UserChange): Promise<void> {
  return db.transaction(async (tx) => {
    await updateUser(tx, id, change);
    await endSessionsOf(tx, id);
  });
}
