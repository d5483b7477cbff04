// Streams the answer to one question into the terminal.
import { createClient, isAskshelfError, type Product } from "@askshelf/sdk";
import { server, shop } from "./settings.ts";

const question = process.argv.slice(2).join(" ") || "Do you have magnesium for sleep?";
const client = createClient({ server, shop });

try {
  for await (const event of client.send(await client.createConversation(), question)) {
    if (event.type === "delta") process.stdout.write(event.text);
    if (event.type === "restart") console.log("\n(starting again)");
    if (event.type === "done") console.log(["\n", ...event.message.cards.map(describe)].join("\n"));
    if (event.type === "error") fail(event.error);
  }
} catch (error) {
  if (!isAskshelfError(error)) throw error;
  fail(error);
}

function describe({ title, variants, cautions, url }: Product): string {
  const prices = variants.map(({ title, price }) =>
    [title, price ? `${price.amount} ${price.currency}` : "no price"].filter(Boolean).join(": "),
  );
  return [title, ...prices, ...cautions, url].filter(Boolean).join("\n  ");
}

function fail({ code, message }: { code: string; message: string }): void {
  console.error(`${code}: ${message}`);
  process.exitCode = 1;
}
