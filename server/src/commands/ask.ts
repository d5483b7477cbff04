import { languageOf } from "@askshelf/agent";
import type { Product } from "@askshelf/protocol";
import type { Command } from "commander";
import { describeFault } from "../channels/advice.ts";
import { channelsOf } from "../channels/channels.ts";
import { failureNotice } from "../conversations/notices.ts";
import { SetupError } from "../errors.ts";
import { createMeter } from "../spend/meter.ts";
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
  const { shop } = context;
  const text = words.join(" ");
  if (!text.trim()) throw new SetupError("The question is empty.");
  const outcome = await advise(context, {
    shop,
    text,
    locale: languageOf(text, shop.locale),
    channels: channelsOf(context, shop),
    meter: createMeter(context, { shop }),
    exchanges: async () => [],
    onEvent: () => {},
    onFault: (error, source) => console.error(describeFault(error, source)),
  });
  if (outcome.status === "failed") throw new SetupError(failureNotice(outcome.code, "en").message);

  const sources = outcome.sources.map(({ title, url }) => `\nSource: ${title}  ${url}`);
  console.log([outcome.text, ...outcome.cards.map(describeCard), ...sources].join("\n"));
  if (outcome.channel === "offline") console.log("\n(Offline answer: no model wrote it.)");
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
