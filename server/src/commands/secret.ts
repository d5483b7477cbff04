import type { Command } from "commander";
import { addSecret, listSecrets, retireSecret } from "../visitors/identity-secrets.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

export function addSecretCommands(program: Command): void {
  const secret = program
    .command("secret")
    .description("secrets with which a shop's backend signs in its customers");
  addShopCommand(secret, "add", "make a secret and print it, once", add).alias("rotate");
  addShopCommand(secret, "list", "list the secrets and when each was last used", list);
  addShopCommand(secret, "retire <id>", "end a secret and the sign-ins made with it", retire);
}

async function add({ db, shop }: ShopContext): Promise<void> {
  const earlier = await listSecrets(db, shop.id);
  const { id, secret } = await addSecret(db, shop.id);
  for (const old of earlier) {
    console.error(
      `${old.id} works until you run: askshelf secret retire ${old.id} --shop ${shop.id}`,
    );
  }
  // The secret alone goes to standard output, for a script to capture.
  console.error(`Added secret ${id}. It is not shown again:`);
  console.log(secret);
}

async function list({ db, shop }: ShopContext): Promise<void> {
  const secrets = await listSecrets(db, shop.id);
  printLines(
    secrets.map(({ id, createdAt, lastUsedAt }) =>
      [id, `added ${createdAt}`, lastUsedAt ? `last used ${lastUsedAt}` : "never used"].join("  "),
    ),
    "There are no secrets.",
  );
}

async function retire({ db, shop }: ShopContext, id: string): Promise<void> {
  await retireSecret(db, shop.id, id);
  console.log(`Retired ${id}.`);
}
