import { SHOP_ID } from "@askshelf/protocol";
import type { Command } from "commander";
import { SetupError } from "../errors.ts";
import { type Settings, serverUrl } from "../settings/settings.ts";
import {
  addShop,
  getShop,
  listShops,
  removeShop,
  type ShopFields,
  updateShop,
} from "../shops/shops.ts";
import { confirm } from "./confirm.ts";
import { type ShopOptions, withShopOptions } from "./shop-options.ts";
import { withServices } from "./with-services.ts";

export function addShopCommands(program: Command): void {
  const shop = program.command("shop").description("add, change and list shops");
  withShopOptions(shop.command("add <shop>"))
    .description("add a shop and print its script tag")
    .action(add);
  withShopOptions(shop.command("set <shop>"))
    .description("change a shop; each option given replaces its old value")
    .action(set);
  shop
    .command("remove <shop>")
    .description("delete a shop with its catalog and conversations")
    .option("--yes", "do not ask")
    .action(remove);
  shop.command("list").description("list the shops and their script tags").action(list);
}

async function add(id: string, options: ShopOptions): Promise<void> {
  if (!SHOP_ID.test(id)) {
    throw new SetupError(
      "A shop's id has up to 63 lower-case letters, digits, - and _, as in acme.",
    );
  }
  const site = options.origin?.[0];
  if (!site) throw new SetupError("Give the shop's address, as in --origin https://shop.example.");
  const blank: ShopFields = { id, origins: [], site, currency: null, locale: "en", settings: {} };

  await withServices(async ({ db, settings }) => {
    if (!(await addShop(db, applyOptions(blank, options)))) {
      throw new SetupError(`The shop "${id}" exists already; change it with "askshelf shop set".`);
    }
    console.log(`Added the shop "${id}". Paste this into its pages:\n\n${scriptTag(settings, id)}`);
    if (!settings.publicUrl) {
      console.log("\nIf browsers reach the server at another address, set ASKSHELF_PUBLIC_URL.");
    }
  });
}

function set(id: string, options: ShopOptions): Promise<void> {
  return withServices(async ({ db, settings }) => {
    const shop = applyOptions(await getShop(db, id), options);
    await updateShop(db, shop);
    console.log(describe(settings, shop));
    if (options.site || options.currency) {
      console.log("Import the catalog again for its links and prices to follow.");
    }
  });
}

function remove(id: string, { yes }: { yes?: boolean }): Promise<void> {
  return withServices(async ({ db }) => {
    await getShop(db, id);
    const situation = `This deletes the shop "${id}" with its catalog and conversations, for good.`;
    if (!yes) await confirm(situation, "Delete it?", "If that is right, run it again with --yes.");
    await removeShop(db, id);
    console.log(`Deleted the shop "${id}".`);
  });
}

function list(): Promise<void> {
  return withServices(async ({ db, settings }) => {
    const shops = (await listShops(db)).map((shop) => describe(settings, shop));
    const place = settings.database.url ? "DATABASE_URL" : settings.database.dataDir;
    console.log(
      shops.join("\n\n") || `There are no shops in ${place}; add one with "askshelf shop add".`,
    );
  });
}

function applyOptions(shop: ShopFields, options: ShopOptions): ShopFields {
  const { origin: origins = shop.origins, name, settings, ...fields } = options;
  return {
    ...shop,
    ...fields,
    origins,
    settings: { ...shop.settings, ...settings, ...(name && { name }) },
  };
}

function describe(settings: Settings, shop: ShopFields): string {
  return [
    shop.id,
    `  Origins:  ${shop.origins.join(" ") || "only the server's own"}`,
    `  Site:     ${shop.site}`,
    `  Currency: ${shop.currency ?? "none"}`,
    `  Locale:   ${shop.locale}`,
    `  ${scriptTag(settings, shop.id)}`,
  ].join("\n");
}

function scriptTag(settings: Settings, shopId: string): string {
  return `<script src="${serverUrl(settings)}/widget.js" data-shop="${shopId}" async></script>`;
}
