import { expect, test } from "vitest";
import { chat, page } from "./shop.ts";

const ONE_PAGE = [
  page("Returns", "Returns", "You may return unopened items within 30 days."),
  page("Returns", "Shipping", "Shipping costs $4.95. Orders arrive in 3 days."),
  page("退换货", null, "未拆封商品7天内可退货。"),
  page("退换货", "配送", "满99元包邮。"),
];

test.each([
  ["what is your return policy?", "within 30 days"],
  ["can I get a refund?", "within 30 days"],
  ["可以退货吗", "7天内"],
  ["how much is shipping?", "$4.95"],
])("a section headed by another policy does not answer: %s", async (question, expected) => {
  expect((await chat(question, { documents: ONE_PAGE })).text).toContain(expected);
});

const SECTIONS = [
  page("Shipping", "Costs and delivery times", "Standard delivery is $5.00."),
  page("Shipping", "Where we ship", "We ship within the United States."),
  page("Shipping", "Dispatch", "A tracking link follows by email."),
  page("退换货", "未开封商品", "未开封的商品可无理由退货。"),
  page("退换货", "已开封商品", "已开封的商品不予退换。"),
];

test.each([
  ["deliver to Canada?", "within the United States"],
  ["how much is delivery to Texas?", "$5.00"],
  ["where is my order?", "tracking link"],
  ["when will it arrive?", "$5.00"],
  ["拆封了能退吗", "不予退换"],
  ["没拆封能退吗", "无理由"],
])("the part that is asked about answers: %s", async (question, expected) => {
  expect((await chat(question, { documents: SECTIONS })).text).toContain(expected);
});

test.each(["where is my order?", "cancel my order"])("no fees are quoted: %s", async (question) => {
  expect((await chat(question, { documents: ONE_PAGE })).text).not.toContain(">");
});

test.each(["create account", "I can't log in", "forgot the password", "怎么注册", "忘记密码了"])(
  "an account is no product: %s",
  async (question) => {
    const { text, offersPerson } = await chat(question, { documents: ONE_PAGE });
    expect(text).toMatch(/shop's pages|本店的页面/);
    expect(offersPerson).toBe(true);
  },
);

test("a page about accounts is quoted, and an account book is a product", async () => {
  const documents = [...ONE_PAGE, page("Your account", null, "Join at the top of any page.")];
  expect((await chat("how do I sign up?", { documents })).text).toContain("top of any page");
  for (const question of ["do you have account books?", "有密码锁吗"]) {
    expect((await chat(question, { documents })).text).toMatch(/catalog|商品/);
  }
});

const MIXED = [
  page("Refund policy", "Refund policy", "Returns take 45 days. Contact us at help@shop.example."),
  page("Refund policy", "Exchanges", "Order the other size."),
  page("Refund policy", "Refunds", "You are refunded within 10 business days."),
  page("Help", "Which cards do you accept?", "Visa and Mastercard."),
];

test.each([
  ["how long until I get refunded?", "10 business days"],
  ["can I exchange it?", "the other size"],
  ["how do I contact you?", "help@shop.example"],
  ["怎么付款", "Visa and Mastercard."],
])("an answer is found under any heading: %s", async (question, expected) => {
  expect((await chat(question, { documents: MIXED })).text).toContain(expected);
});

test.each([
  [["Who founded this shop?"]],
  [["magnesium", "who owns this store?"]],
  [["are you hiring?"]],
  [["这家店是谁开的"]],
])("a question about the shop is not taken for a product's name: %j", async (messages) => {
  expect((await chat(messages)).text).toMatch(/shop's pages|本店的页面/);
});

test("the shop's own story is quoted", async () => {
  const documents = [page("About us", "Our story", "The shop was founded by two sisters.")];
  expect((await chat("Who founded this shop?", { documents })).text).toContain("two sisters");
});
