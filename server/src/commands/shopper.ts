import type { Command } from "commander";
import { SetupError } from "../errors.ts";
import { defaultDisplayName, requireDisplayName, requireUsername } from "../passwords/names.ts";
import { serverUrl } from "../settings/settings.ts";
import { addAccount, changeAccount, listAccounts } from "../visitors/shopper-accounts.ts";
import { newPassword, type PasswordOptions, passwordOption } from "./password-option.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

export function addShopperCommands(program: Command): void {
  const shopper = program
    .command("shopper")
    .description("shopper accounts, for a shop with no login of its own");
  addShopCommand(shopper, "add <name>", "add an account", add)
    .option("--display-name <name>", "the shopper's name (default: the username)")
    .addOption(passwordOption());
  addShopCommand(shopper, "list", "list the accounts", list);
  addShopCommand(shopper, "reset <name>", "set a new password", reset).addOption(passwordOption());
  addShopCommand(shopper, "disable <name>", "sign a shopper out and keep them out", disable);
  addShopCommand(shopper, "enable <name>", "let a disabled shopper sign in again", enable);
}

async function add(
  { db, shop, settings }: ShopContext,
  name: string,
  options: PasswordOptions & { displayName?: string },
): Promise<void> {
  const username = requireUsername(name);
  const displayName = requireDisplayName(options.displayName ?? defaultDisplayName(username));
  const { passwordHash, report } = await newPassword(options);
  if (!(await addAccount(db, shop.id, { username, displayName, passwordHash }))) {
    throw new SetupError(
      `${username} already exists; "askshelf shopper reset" sets a new password.`,
    );
  }
  report(`Added ${username}, who can sign in at ${serverUrl(settings)}/chat/${shop.id} now.`);
}

async function list({ db, shop }: ShopContext): Promise<void> {
  const accounts = await listAccounts(db, shop.id);
  printLines(
    accounts.map(
      ({ username, displayName, disabled }) =>
        `${username}  "${displayName}"${disabled ? "  (disabled)" : ""}`,
    ),
    "There are no shopper accounts.",
  );
}

async function reset(
  { db, shop }: ShopContext,
  name: string,
  options: PasswordOptions,
): Promise<void> {
  const { passwordHash, report } = await newPassword(options);
  await changeAccount(db, shop.id, name, { passwordHash });
  report(`Reset ${name}.`);
}

async function disable({ db, shop }: ShopContext, name: string): Promise<void> {
  await changeAccount(db, shop.id, name, { disabled: true });
  console.log(`Disabled ${name}.`);
}

async function enable({ db, shop }: ShopContext, name: string): Promise<void> {
  await changeAccount(db, shop.id, name, { disabled: false });
  console.log(`Enabled ${name}.`);
}
