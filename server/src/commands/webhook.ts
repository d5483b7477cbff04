import type { Webhook } from "@askshelf/protocol";
import type { Command } from "commander";
import { testWebhook } from "../alerts/send-webhook.ts";
import { addWebhook, listWebhooks, removeWebhook } from "../alerts/webhooks.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

export function addWebhookCommands(program: Command): void {
  const webhook = program
    .command("webhook")
    .description("URLs that are told when a shopper needs a person");
  addShopCommand(webhook, "add <url>", "add a webhook and print its secret, once", add);
  addShopCommand(webhook, "list", "list the webhooks, each with its last delivery", list);
  addShopCommand(webhook, "test <id>", "send a test alert now", test);
  addShopCommand(webhook, "remove <id>", "remove a webhook and its unsent alerts", remove);
}

async function add(context: ShopContext, url: string): Promise<void> {
  const { shop } = context;
  const { id, secret } = await addWebhook(context, shop.id, url);
  // The secret alone goes to standard output, for a script to capture.
  console.error(`Added. Try it with: askshelf webhook test ${id} --shop ${shop.id}`);
  console.error("Its secret is not shown again:");
  console.log(secret);
}

async function list({ db, shop }: ShopContext): Promise<void> {
  printLines((await listWebhooks(db, shop.id)).map(describe), "There are no webhooks.");
}

function describe({ id, origin, lastDelivery: last, pending }: Webhook): string {
  const delivery = last ? `${last.ok ? "ok" : "FAILED"} ${last.at}  ${last.result}` : "never used";
  return [id, origin, delivery, ...(pending > 0 ? [`${pending} pending`] : [])].join("  ");
}

async function test(context: ShopContext, id: string): Promise<void> {
  const { ok, result } = await testWebhook(context, context.shop.id, id);
  if (!ok) throw new Error(`Not delivered. ${result}`);
  console.log(`Delivered. ${result}`);
}

async function remove({ db, shop }: ShopContext, id: string): Promise<void> {
  await removeWebhook(db, shop.id, id);
  console.log(`Removed ${id}.`);
}
