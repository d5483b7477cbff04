import type { Message, TurnEvent } from "@askshelf/sdk";
import { type Stage, scene } from "./scene.tsx";

export default { title: "Answers" };

const SEARCH = { type: "tool", id: "1", name: "search_products" } as const;
const delta = (text: string): TurnEvent => ({ type: "delta", text });

/** A stored reply, and a text that shows it has been drawn. */
const answered = (describe: (stage: Stage) => [reply: Partial<Message>, shown: string]) =>
  scene(async (stage) => {
    const [reply, shown] = describe(stage);
    await stage.ask({ reply: { text: stage.answer, ...reply } });
    await stage.shopper.sees(stage.strings.rateUp);
    await stage.shopper.sees(shown);
  });

export const Thinking = scene(async ({ ask, shopper, strings }) => {
  await ask({});
  await shopper.sees(strings.thinking);
});

export const UsingTools = scene(async ({ ask, shopper, strings }) => {
  const reading: TurnEvent = { type: "tool", id: "2", name: "read_product", status: "running" };
  await ask({ events: [{ ...SEARCH, status: "done" }, reading] });
  await shopper.sees(strings.read_product);
});

export const Streaming = scene(async ({ ask, shopper, answer, magnesium }) => {
  const context: TurnEvent = {
    type: "context",
    usedTokens: 20_000,
    limitTokens: 32_000,
    layer: "summary",
  };
  await ask({ events: [context, delta(answer)] });
  await shopper.sees(magnesium.title);
});

export const Stopped = scene(async ({ ask, shopper, answer, strings }) => {
  await ask({ events: [delta(answer)] });
  await shopper.presses(strings.stop);
  await shopper.sees(strings.stopped);
});

export const StoppedBeforeAnyText = scene(async ({ ask, shopper, strings }) => {
  await ask({});
  await shopper.presses(strings.stop);
  await shopper.sees(strings.stopped);
});

export const Markdown = answered(({ say, magnesium, theanine }) => {
  const heading = say("Product | Packs", "商品 | 规格数");
  const text = [
    say("Two are *worth a look*:", "有两款*值得一看*："),
    `1. [${magnesium.title}](${magnesium.url})\n2. **${theanine.title}**`,
    `| ${heading} |\n|---|---|\n| ${magnesium.title} | 2 |\n| ${theanine.title} | 1 |`,
  ].join("\n\n");
  return [{ text }, theanine.title];
});

export const CardAndFollowUps = answered(({ magnesium, shop, strings }) => [
  { cards: [magnesium], suggestions: shop.examples },
  strings.cautions,
]);

export const SeveralCards = answered(({ magnesium, theanine, ashwagandha }) => [
  { cards: [magnesium, theanine, ashwagandha] },
  ashwagandha.title,
]);

export const CardDetails = scene(async ({ ask, shopper, strings }) => {
  await ask();
  await shopper.presses(strings.moreDetails);
  await shopper.sees(strings.lessDetails);
});

export const ManyVariants = answered(({ magnesium, pack, strings }) => {
  const variants = [30, 60, 90, 120, 180, 240, 360].map((count) => pack(count, count / 3));
  return [{ cards: [{ ...magnesium, variants }] }, strings.allVariants];
});

export const SoldOut = answered(({ magnesium, pack, strings }) => [
  { cards: [{ ...magnesium, soldOut: true, variants: [{ ...pack(60, 19), soldOut: true }] }] },
  strings.soldOut,
]);

export const NoPriceOrPicture = answered(({ magnesium, pack, strings }) => [
  { cards: [{ ...magnesium, image: null, specs: [], cautions: [], variants: [pack(60)] }] },
  strings.priceUnknown,
]);

export const Comparison = answered(({ magnesium, theanine, strings }) => [
  { cards: [magnesium, theanine], comparison: true },
  strings.comparison,
]);

export const Sources = answered(({ say, strings }) => [
  {
    text: say("Unopened items can be returned within 30 days.", "未拆封的商品可在 30 天内退货。"),
    sources: [{ title: say("Returns", "退换货政策"), url: "https://shop.example/returns" }],
  },
  strings.sources,
]);

export const FromTheCatalogAlone = answered(({ strings }) => [
  { channel: "offline" },
  strings.offlineReply,
]);

export const Rated = answered(({ strings }) => [{ rating: "up" }, strings.rateDown]);
