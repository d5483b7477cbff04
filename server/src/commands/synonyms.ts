import { Synonyms } from "@askshelf/protocol";
import type { Command } from "commander";
import { SetupError } from "../errors.ts";
import { setSynonyms } from "../shops/shops.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

export function addSynonymCommands(program: Command): void {
  const synonyms = program
    .command("synonyms")
    .description("phrases that mean the same in a search");
  addShopCommand(synonyms, "add <phrases...>", "add a group; quote a phrase with spaces", add);
  addShopCommand(synonyms, "list", "list the groups", async ({ shop }) => print(shop.synonyms));
  addShopCommand(synonyms, "remove <phrase>", "remove the groups that hold a phrase", remove);
}

async function add({ db, shop }: ShopContext, phrases: string[]): Promise<void> {
  const group = phrases
    .flatMap((phrase) => phrase.split(/[,，]/))
    .filter((phrase) => phrase.trim());
  const groups = Synonyms.safeParse([...shop.synonyms, group]).data;
  if (!groups) {
    throw new SetupError("A group has 2 to 20 short phrases, and a shop up to 1,000 groups.");
  }
  await setSynonyms(db, shop.id, groups);
  print(groups);
}

async function remove({ db, shop }: ShopContext, phrase: string): Promise<void> {
  const isIt = (other: string): boolean => other.toLowerCase() === phrase.toLowerCase();
  const groups = shop.synonyms.filter((group) => !group.some(isIt));
  if (groups.length === shop.synonyms.length) throw new SetupError(`No group holds "${phrase}".`);
  await setSynonyms(db, shop.id, groups);
  print(groups);
}

function print(groups: Synonyms): void {
  printLines(
    groups.map((group) => group.join(" = ")),
    "There are no synonyms.",
  );
}
