import { expect, test } from "vitest";
import { bareNumberIn, orderNumberIn } from "../src/cases/order-number.ts";
import { complaintIn } from "../src/index.ts";

test.each([
  ["You said three days for my refund and it has been five", "refund"],
  ["退款怎么还没到账", "refund"],
  ["I was charged twice", "payment"],
  ["i was chraged twice, I want a refund", "payment"],
  ["my payment failed but the money is gone", "payment"],
  ["扣了两次钱", "payment"],
  ["the jar arrived broken", "product"],
  ["I wonder if you can help, the jar arived damagd", "product"],
  ["you sent the wrong item", "product"],
  ["收到的瓶子碎了", "product"],
  ["still no parcel after three weeks", "delivery"],
  ["I want to complain about the courier", "delivery"],
  ["客服态度太差了", "service"],
  ["客服態度太差了", "service"],
  ["how do i flie a complant?", "other"],
  ["我要投诉", "other"],
  ["u promised friday, wheres my parcel its been 2 wks", "delivery"],
  ["Love your shop, but the mug arrived chipped. Can I exchange it?", "product"],
  ["the listing said 8 hours and the item lasts one", "product"],
  ["your agent left mid chat", "service"],
  ["收到的杯子是坏的 能换吗", "product"],
  ["快递一直不动 如果再不到我就不要了", "delivery"],
])("%s is a complaint about %s", (text, topic) => {
  expect(complaintIn(text)).toEqual({ topic });
});

test.each([
  "any complaints about this one?",
  "does it leak?",
  "my son complains of stomach ache",
  "something for digestive complaints",
  "is it RoHS compliant?",
  "can I make a clam chowder in it?",
  "can the battery be charged twice a day?",
  "my blender is broken, I need a new one",
  "what if it arrives damaged?",
  "If my parcel is lost, can I file a claim?",
  "reviews say it arrived broken, is that common?",
  "how long do refunds take?",
  "how do I make a warranty claim?",
  "where is my order?",
  "no complaints, thanks",
  "I don't want to complain, just asking about sizes",
  "如果收到是坏的怎么办",
  "会漏液吗",
  "收到了，没有破损，谢谢",
  "退款多久到账",
  "我的订单到哪了",
  "my knee has been hurting for two weeks now and still no better",
  "ripped jeans",
  "I ordered the wrong size by mistake",
  "I bought the flask, does it leak?",
  "My order hasn't shipped yet, could you add a shaker?",
  "thats not what i asked",
  "咳嗽一个星期了 还没好",
  "收到了 还没开始吃",
])("%s is no complaint", (text) => {
  expect(complaintIn(text)).toBeUndefined();
});

test("a complaint carries the order number as it was typed", () => {
  expect(complaintIn("Order A1043 arrived broken")).toEqual({
    topic: "product",
    reference: "A1043",
  });
});

test.each([
  ["my order number is ab-20931.", "ab-20931"],
  ["where is #1043?", "1043"],
  ["订单号：Ａ１０４３", "A1043"],
  ["A1043这个订单到哪了", "A1043"],
  ["can I order 100 bottles?", undefined],
  ["I want to order 500mg tablets", undefined],
  ["my order was 120.50", undefined],
  ["does it fit model #4410?", undefined],
])("the order number in %s is %s", (text, number) => {
  expect(orderNumberIn(text)).toBe(number);
});

test("a bare number is a message with nothing else", () => {
  expect(["A1043", "it’s #1043, thanks", "是A1043", "zinc 100"].map(bareNumberIn)).toEqual([
    "A1043",
    "1043",
    "A1043",
    undefined,
  ]);
});

test("a closing 没 asks a question, unless it says that something is still not so", () => {
  expect(complaintIn("我的订单88231打包没")).toBeUndefined();
  expect(complaintIn("我的退款等了十天了，到现在还没")).toMatchObject({ topic: "refund" });
});

test("only a plain complaint overrules a model", () => {
  const doubtful = "I'm away until the 9th so the delivery can't come before then";
  expect(complaintIn(doubtful, { beyondDoubt: true })).toBeUndefined();
  const plain = "You said three days for my refund and it has been five";
  expect(complaintIn(plain, { beyondDoubt: true })).toMatchObject({ topic: "refund" });
});
