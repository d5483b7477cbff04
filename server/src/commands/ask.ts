import { languageOf } from "@askshelf/agent";
import type { Product } from "@askshelf/protocol";
import type { Command } from "commander";
import { failureNotice } from "../conversations/notices.ts";
import { SetupError } from "../errors.ts";
import { advise } from "../turns/advise.ts";
import { addShopCommand, type ShopContext } from "./shop-command.ts";

export function addAskCommand(program: Command): void {
  addShopCommand(
    program,
    "ask <question...>",
    "answer one question as a shopper would get it",
    ask,
  );
}

async function ask(context: ShopContext, words: string[]): Promise<void> {
  const { shop, settings } = context;
  const text = words.join(" ");
  if (!text.trim()) throw new SetupError("The question is empty.");
  const outcome = await advise(context, {
    shop,
    text,
    locale: languageOf(text, shop.locale),
    loadHistory: async () => [],
    onEvent: (event) => event.type === "delta" && process.stdout.write(event.text),
  });
  if (outcome.status === "failed") throw new SetupError(failureNotice(outcome.code, "en").message);

  const sources = outcome.sources.map(({ title, url }) => `\nSource: ${title}  ${url}`);
  console.log(["", ...outcome.cards.map(describeCard), ...sources].join("\n"));
  if (!settings.chat) console.log("\n(Offline answer: no model is configured.)");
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
