import { languageOf } from "@askshelf/agent";
import type { Product } from "@askshelf/protocol";
import type { Command } from "commander";
import { failureNotice } from "../conversations/notices.ts";
import { SetupError } from "../errors.ts";
import { getShop } from "../shops/shops.ts";
import { advise } from "../turns/advise.ts";
import { withServices } from "./with-services.ts";

export function addAskCommand(program: Command): void {
  program
    .command("ask <question...>")
    .description("answer one question as a shopper would get it, storing nothing")
    .requiredOption("--shop <shop>", "the shop's id")
    .action((words: string[], { shop }: { shop: string }) => ask(words.join(" "), shop));
}

function ask(text: string, shopId: string): Promise<void> {
  return withServices(async (services) => {
    if (!text.trim()) throw new SetupError("The question is empty.");
    const shop = await getShop(services.db, shopId);
    const locale = languageOf(text, shop.locale);
    const outcome = await advise(services, {
      shop,
      text,
      locale,
      loadHistory: async () => [],
      onEvent: (event) => event.type === "delta" && process.stdout.write(event.text),
    });
    if (outcome.status === "failed")
      throw new SetupError(failureNotice(outcome.code, "en").message);

    console.log(["", ...outcome.cards.map(describeCard)].join("\n"));
    if (!services.settings.chat) console.log("\n(Offline answer: no model is configured.)");
  });
}

function describeCard({ title, url, variants, cautions }: Product): string {
  const offers = variants.map(({ sku, title, price, soldOut }) =>
    [
      sku,
      title,
      price ? `${price.amount} ${price.currency}` : "price unknown",
      soldOut && "sold out",
    ]
      .filter(Boolean)
      .join("  "),
  );
  const details = [...offers, ...cautions, ...(url ? [url] : [])];
  return [`\n${title}`, ...details.map((line) => line.replace(/^/gm, "  "))].join("\n");
}
