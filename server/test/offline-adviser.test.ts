import { Shopper, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";

const CATALOG = `Product ID,Name,Description,SKU,Price,Dosage,Allergens,Cautions
mag,Magnesium Glycinate,A gentle magnesium for sleep.,MG-1,18.50,Take 2 capsules before bed.,,
mel,Melatonin,Small tablets for sleep.,ML-1,11.00,Take 1 tablet.,,Not for use during pregnancy.
tea,Chamomile Tea,An evening tea for sleep.,CT-1,6.00,,,
fish,海洋胶原蛋白,易溶于水。,CL-1,32.00,,不含牛奶；含有：鱼,
cow,牛胶原蛋白,易溶于水。,CL-2,38.00,,不含鱼类、大豆,
`;

const ZONES = Array.from(
  { length: 12 },
  (_, zone) => `| Zone ${zone + 1} | ${zone + 2} business days | $${zone + 5}.00 |`,
);
const PAGES = {
  returns: `# Returns
We want you to be happy.
## Unopened goods
Return anything within 30 days.
## Refunds
A refund follows within 5 business days of the return. Each return is refunded once.`,
  shipping: `# Shipping
## Rates
| Place | Arrives in | Cost |
| - | - | - |
${ZONES.join("\n")}
| Iceland | 20 business days | $40.00 |`,
  contact: "# 联系我们\n请写信至 help@shop.example。",
};

let server;
beforeAll(async () => {
  server = await startAskshelf();
  await server.addShop("acme", { csv: CATALOG });
  for (const [name, text] of Object.entries(PAGES)) {
    const file = await server.installation.write(`${name}.md`, text);
    await server.installation.succeed(["document", "add", file, "--shop=acme", `--link=/${name}`]);
  }
});
afterAll(() => server.stop());

async function arrive() {
  const shopper = await Shopper.arrive(server.url, "acme");
  return async (text) => {
    const { message } = (await shopper.ask(text)).at(-1);
    return { ...message, ids: message.cards.map(({ id }) => id) };
  };
}

test("a conversation follows its cards from a need to a cheaper product", async () => {
  const ask = await arrive();
  const { ids } = await ask("something for sleep over $10");
  expect(ids.toSorted()).toEqual(["mag", "mel"]);

  const second = await ask("how much is the second one?");
  expect(second.ids).toEqual([ids[1]]);
  expect(second.text).toContain(second.cards[0].variants[0].price.amount);
  expect((await ask("how do I take it?")).text).toContain("> Dosage: Take");
  expect(await ask("compare the first and the second")).toMatchObject({ ids, comparison: true });
  expect((await ask("anything cheaper?")).ids).toEqual(["tea"]);
});

test("an allergy and a pregnancy are answered from the listing's own words", async () => {
  const collagen = await (await arrive())("我对鱼过敏，有什么胶原蛋白？");
  expect(collagen.ids).toEqual(["cow"]);
  expect(collagen.text).toContain("不含鱼类");
  const melatonin = await (await arrive())("I am pregnant, can I take melatonin?");
  expect(melatonin.text).toContain("> Not for use during pregnancy.");
});

test("a policy is quoted with its link, and an order gets the offer of a person", async () => {
  const ask = await arrive();
  expect(await ask("what is your return policy?")).toMatchObject({
    text: expect.stringContaining("> Return anything within 30 days."),
    sources: [{ url: "https://shop.example/returns" }],
  });
  expect(await ask("where is my order?")).toMatchObject({ offersPerson: true, ids: [] });
});

test.each([
  ["How long do I have to return something?", "> Return anything within 30 days."],
  ["can I get a refund?", "> Return anything within 30 days."],
  ["can I send it back if I don't like it?", "> Return anything within 30 days."],
  ["how long do refunds take?", "> A refund follows"],
  ["退货政策是什么", "> Return anything within 30 days."],
  ["退款多久到账", "> A refund follows"],
  ["运费多少", "| Zone 1 | 2 business days | $5.00 |"],
  ["what is your email address?", "help@shop.example"],
])("the right section answers, in either language: %s", async (question, expected) => {
  expect((await (await arrive())(question)).text).toContain(expected);
});

test("a table stays a table, and any part of a long one has its header", async () => {
  const ask = await arrive();
  const header = "\n\n| Place | Arrives in | Cost |\n| --- | --- | --- |\n";
  expect((await ask("How much is shipping?")).text).toContain(`${header}| Zone 1 |`);
  expect((await ask("how long does it take?")).text).toContain(header);
  const { text } = await ask("how much is shipping to Iceland?");
  expect(text).toContain(header);
  expect(text).toContain("| Iceland | 20 business days | $40.00 |");
});
