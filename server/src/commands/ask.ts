import { languageOf } from "@askshelf/agent";
import type { Card } from "@askshelf/protocol";
import type { Command } from "commander";
import { describeFault } from "../channels/advice.ts";
import { channelsOf } from "../channels/channels.ts";
import { failureNotice } from "../conversations/notices.ts";
import { SetupError } from "../errors.ts";
import { createMeter } from "../spend/meter.ts";
import { advise } from "../turns/advise.ts";
import { UnstoredConversation } from "../turns/unstored-conversation.ts";
import { describeCap } from "./describe-cap.ts";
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
  const conversation = new UnstoredConversation();
  const outcome = await advise(context, {
    shop,
    text,
    locale: languageOf(text, shop.locale),
    channels: channelsOf(context, shop),
    meter: createMeter(context, { shop }),
    messageId: conversation.messageId,
    past: () => conversation.pastOf(text),
    onEvent: () => {},
    onFault: (error, source) => console.error(describeFault(error, source)),
  });
  if (outcome.status === "failed") throw new SetupError(failureNotice(outcome.code, "en").message);

  const sources = outcome.sources.map(({ title, url }) => `\nSource: ${title}  ${url}`);
  console.log([outcome.text, ...outcome.cards.map(describeCard), ...sources].join("\n"));
  if (outcome.channel === "offline") console.log("\n(Offline answer: no model wrote it.)");
  if (outcome.steps.some((step) => step.type === "skipped" && step.reason === "spend_cap")) {
    console.error((await describeCap(context, shop)).text);
  }
}

function describeCard({ title, url, variants, cautions, warnings = [] }: Card): string {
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
  const details = [
    ...offers,
    ...warnings.map(({ text }) => text),
    ...cautions,
    ...(url ? [url] : []),
  ];
  return [`\n${title}`, ...details.map((line) => line.replace(/^/gm, "  "))].join("\n");
}
