import { describe, expect, test } from "vitest";
import { z } from "zod";
import {
  defineTool,
  FOLLOWING_TOOLS,
  openingTools,
  SHOP_TOOLS,
  ToolError,
} from "../../src/index.ts";
import { chat, PRODUCTS, page, shelfOf } from "./shop.ts";

const DOCUMENTS = [
  page("Returns", "Refunds", "Refunds reach your original payment method within 5 days."),
  page("Returns", "Damaged goods", "Send us a photo of any damaged item."),
];
const CHOICES = [
  { trigger: "confirm", label: "Yes, it is solved" },
  { trigger: "reopen", label: "It is not solved" },
];
const ORDER = {
  number: "A1043",
  status: "shipped",
  trackingNumber: "1Z_999",
  items: [{ title: "Pea *Protein*", quantity: 2 }],
  total: "$70.00",
  note: null,
};

/** A conversation in a shop with cases, and what reached the shop's side of each tool. */
async function visit(
  messages,
  { known, kind = "complaint", orders, signedIn = true, ...more } = {},
) {
  const calls = [];
  const status = /\p{sc=Han}/u.test([messages].flat()[0]) ? "已转交客服团队" : "Passed to our team";
  const fresh = { id: "c", number: 12, title: "Complaint", status, closed: false, choices: [] };
  let current = known && { ...fresh, ...known };
  const cases = {
    list: async () => [current],
    async open(request) {
      if (more.isDown) throw new Error("down");
      calls.push(request);
      const joined = Boolean(current);
      current ??= fresh;
      return { known: current, joined };
    },
    async propose(number, trigger) {
      calls.push([number, trigger]);
      if (more.refuses) return { known: current, accepted: false };
      const after = trigger === "confirm" ? "Closed" : "Passed to a supervisor";
      return { known: { ...current, status: after, choices: [] }, accepted: true };
    },
  };
  const shopTool = (purpose, number, answer) =>
    defineTool({
      name: `shop_${purpose}`,
      description: purpose,
      purpose,
      permission: "signed_in",
      retries: 0,
      input: z.object({ ref: number }),
      output: z.unknown(),
      async run(input) {
        calls.push([purpose, input.ref]);
        return answer();
      },
    });
  const orderTools = [
    shopTool("order_status", more.needsNumber ? z.string() : z.string().optional(), () => ({
      result: orders(),
      isRecord: true,
    })),
    shopTool("cancel_order", z.string(), () => ({ result: {}, proposalId: "p" })),
  ];
  const reply = await chat(messages, {
    tools: [
      ...SHOP_TOOLS,
      ...openingTools([{ name: kind, opensWhen: "" }]),
      ...(known ? FOLLOWING_TOOLS : []),
      ...(orders ? orderTools : []),
    ],
    permissions: signedIn ? ["signed_in"] : [],
    toolContext: { ...shelfOf(PRODUCTS, DOCUMENTS), cases },
  });
  expect(reply.steps.filter(({ type }) => type === "finding")).toEqual([]);
  return { ...reply, calls };
}

describe("a complaint", () => {
  test("is not suggested to one who asks what the shop sells", async () => {
    expect((await visit("你们卖雨伞吗？")).text).not.toContain("投诉");
  });

  test("opens a case, and gets its number, its status and the policy that bears on it", async () => {
    const reply = await visit("You said three days for my refund and it has been five");
    expect(reply).toMatchObject({ caseId: "c", offersPerson: true, cards: [] });
    expect(reply.calls).toEqual([{ kind: "complaint", topic: "refund" }]);
    expect(reply.text).toMatch(/sorry.*opened case 12.*Passed to our team.*5 days.*order number/s);
  });

  test("in Chinese is answered in Chinese, with no policy that is beside the point", async () => {
    const { text } = await visit("订单A1043扣了两次钱");
    expect(text).toMatch(/工单 12.*已转交客服团队/);
    expect(text).not.toMatch(/>|订单号/);
  });

  test.each([
    [["the jar arrived broken", "it's order A1043"], { topic: "product", reference: "A1043" }],
    [["扣了两次钱", "A1043"], { topic: "payment", reference: "A1043" }],
    [["I have a complaint", "the lid would not close"], { topic: "other" }],
    [["I have a complaint", "it smelled odd", "#1043"], { topic: "other", reference: "1043" }],
  ])("is joined by its details: %s", async (messages, last) => {
    const { calls, text } = await visit(messages);
    expect([calls.length, calls.at(-1)]).toEqual([messages.length, { kind: "complaint", ...last }]);
    expect(text).toMatch(/recorded this in case 12/);
  });

  test.each(["thanks", "magnesium for sleep", "is it vegan?", "I want to talk to a human"])(
    "is not joined by %s",
    async (next) => {
      expect((await visit(["the jar arrived broken", next])).calls).toHaveLength(1);
    },
  );

  test.each([{ kind: "warranty" }, { isDown: true }])("claims no case with %o", async (shop) => {
    const { text, offersPerson, caseId } = await visit("I was charged twice", shop);
    expect([offersPerson, caseId]).toEqual([true, undefined]);
    expect(text).toMatch(/sorry/);
    expect(text).not.toMatch(/case/);
  });

  test.each([
    "the magnesium I got from you is purple",
    "I bought magnesium, and guess what?",
    "你们寄来的胶原蛋白是去年的",
  ])("that the rules cannot make out gets a person and no cards: %s", async (message) => {
    const { calls, cards, offersPerson, text } = await visit(message);
    expect([calls, cards, offersPerson]).toEqual([[], [], true]);
    expect(text).toMatch(/I want to complain|我要投诉/);
  });

  test("is not suspected of a customer who shops again", async () => {
    const { cards } = await visit("I bought protein last month, now I need magnesium");
    expect(cards).not.toEqual([]);
  });

  test("that is only supposed gets the policy", async () => {
    const { calls, text } = await visit("what if it arrives damaged?");
    expect([calls, text]).toEqual([[], expect.stringContaining("Send us a photo")]);
  });
});

describe("a case", () => {
  test.each([
    "What about my complaint?",
    "nobody has replied to my complaint, you people",
    "我的投诉怎么样了",
    "any update?",
    "怎么还没人处理？",
  ])("is read and not repeated: %s", async (question) => {
    const { calls, text, caseId } = await visit(question, { known: {} });
    expect([calls, caseId]).toEqual([[], "c"]);
    expect(text).toMatch(/12\. Status: Passed to our team|12。当前状态：已转交客服团队/);
  });

  test("is not made up for a shopper who has none", async () => {
    expect((await visit("any update on my case?")).text).toMatch(/found no case/);
  });

  test.each([
    ["yes, it's solved", "confirm", "Closed"],
    ["已经解决了，谢谢", "confirm", "Closed"],
    ["no, still not fixed", "reopen", "Passed to a supervisor"],
    ["还没有解决", "reopen", "Passed to a supervisor"],
  ])("moves on %s", async (message, trigger, status) => {
    const { calls, text } = await visit(message, { known: { choices: CHOICES } });
    expect([calls, text]).toEqual([[[12, trigger]], expect.stringContaining(status)]);
  });

  test.each(["is it solved?", "解决了吗", "fixed blade", "yes"])("stays on %s", async (message) => {
    expect((await visit(message, { known: { choices: CHOICES } })).calls).toEqual([]);
  });

  test("is reported as unchanged when the rules refuse the trigger", async () => {
    const { text } = await visit("it's solved", { known: { choices: CHOICES }, refuses: true });
    expect(text).toMatch(/stays as it is.*Passed to our team/s);
  });
});

describe("an order", () => {
  const orders = () => ORDER;

  test("is printed with its values escaped and unchanged", async () => {
    const { calls, text } = await visit("where is order A1043?", { orders });
    expect(calls).toEqual([["order_status", "A1043"]]);
    expect(text.split("\n").filter(Boolean)).toEqual([
      "The shop's records show:",
      "**Order number: A1043**",
      "- Status: shipped",
      "- Tracking number: 1Z\\_999",
      "- Items: Title: Pea \\*Protein\\*, Quantity: 2",
      "- Total: $70.00",
    ]);
  });

  test("that was returned passes the fact check in Chinese", async () => {
    const returned = { number: "A1044", status: "已退货" };
    const { text } = await visit("我的订单到哪了", {
      orders: () => ({ orders: [ORDER, returned] }),
    });
    expect(text).toContain("状态：已退货");
  });

  test("list has Chinese labels", async () => {
    const second = { status: "cancelled", number: "A1044", refund: { status: "pending" } };
    const { text } = await visit("我的订单到哪了", { orders: () => ({ orders: [ORDER, second] }) });
    expect(text).toMatch(
      /订单号：A1043.*运单号.*订单号：A1044.*状态：cancelled.*退款：状态：pending/s,
    );
  });

  test.each([
    "where is my order?",
    "has my parcel shipped?",
    "when will my refund arrive?",
    "trak order 1043",
  ])("is looked up for %s", async (question) => {
    expect((await visit(question, { orders })).text).toContain("Status: shipped");
  });

  test.each([
    "how long do refunds take?",
    "can I return my order?",
    "don't cancel order A1043",
    "快递几天到",
  ])("is left alone for %s", async (question) => {
    expect((await visit(question, { orders })).calls).toEqual([]);
  });

  test("number is asked for if the tool needs it, and understood bare", async () => {
    const { calls } = await visit(["where is my order?", "1043"], { orders, needsNumber: true });
    expect(calls).toEqual([["order_status", "1043"]]);
  });

  const failing = (error) => () => {
    throw error;
  };
  test.each([
    [{ orders: () => ({ orders: [], total: 0 }) }, /^I found no orders/],
    [{ orders: () => null }, /^I found no orders/],
    [{ orders, signedIn: false }, /sign in at the shop/],
    [{ orders: failing(new Error("secret")) }, /^The order lookup failed\.\n\nYou can ask/],
    [{ orders: failing(new ToolError("TOOL_REFUSED", "No such order.")) }, /> No such order\./],
  ])("that cannot be shown gets the reason and a person: %#", async (shop, reason) => {
    const { text, offersPerson } = await visit("where is my order?", shop);
    expect([text, offersPerson]).toEqual([expect.stringMatching(reason), true]);
  });

  test("is shown beside a complaint only to a signed-in shopper", async () => {
    const message = "order A1043 still hasn't arrived";
    expect((await visit(message, { orders })).text).toMatch(/case 12.*Status: shipped/s);
    expect((await visit(message, { orders, signedIn: false })).text).not.toMatch(/shipped|sign in/);
  });

  test.each([
    ["cancel order A1043"],
    ["帮我取消订单A1043"],
    ["Please cancel A1043"],
    ["帮我取消A1043"],
    ["I want to cancel my order", "A1043"],
  ])("is only proposed for cancelling: %s", async (...messages) => {
    const { calls, text, proposalId } = await visit(messages, { orders });
    expect([calls, proposalId]).toEqual([[["cancel_order", "A1043"]], "p"]);
    expect(text).toMatch(/Nothing happens until you confirm|确认之前/);
  });
});
