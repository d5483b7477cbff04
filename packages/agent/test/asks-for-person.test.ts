import { expect, test } from "vitest";
import { asksForPerson } from "../src/person/asks-for-person.ts";
import { chat } from "./offline/shop.ts";
import { turnRunner } from "./turn/harness.ts";

const run = turnRunner();
const cases = (text) => text.split(/\s*[|\n]\s*/);

const REQUESTS = cases(`Can I speak to one of your staff? | human | Agent please! | get me a person
  put me through to the manager | is there someone I can talk to | I don't want a bot, I want a human
  I dont want to talk to a robot get me an agent | I don't know how to reach anybody | call me back
  let me tlak to a preson | conect me to an opertaor | speakto somebdy | sp eak with a represenative
  转人工 | 人工 | 人工客服 | 我要找人工客服 | 能帮我转接客服吗 | 有真人吗 | 客服在吗 | 轉人工 | 我想和真人聊聊
  叫你们老板来 | 不要机器人，我要人工 | 找个人帮我看看 | 怎么联系客服 | 人工人工人工 | 有没有人工服务`);

const OTHERS = cases(`I don't want to talk to a human | no need to transfer me to an agent
  Please don't connect me to an operator | Can I return it without speaking to anyone?
  Should I talk to my doctor first? | Is it safe for a person with diabetes? | Is it human grade?
  Does it contain a bleaching agent? | I need a human hair wig | Can I walk with someone on it?
  Can I talk to Google Assistant on my phone with it, or only Alexa? | contact lenses for people over 40
  我不要人工 | 不用转人工了 | 别给我转客服 | 不需要人工客服，推荐个维生素 | 人工色素 | 含人工甜味剂吗
  我要人工泪液 | 是天然的还是人工 | 你是人工智能吗 | 有真人实拍图吗 | 客服你好，有维生素C吗 | 我要找个人护理用品`);

test("a request for a person is told from its look-alikes, through typing slips", () => {
  expect(REQUESTS.filter((text) => !asksForPerson(text))).toEqual([]);
  expect(OTHERS.filter(asksForPerson)).toEqual([]);
});

test.each([
  [
    "help me contact an agnet",
    true,
    "Of course. Press the button below to ask for someone from our team.",
  ],
  ["转人工", true, "好的，请点下方按钮联系人工客服。"],
  ["I don't want to talk to a human", false, "No problem. What can I help you with?"],
  ["我不要人工", false, "好的。请问有什么可以帮您？"],
])("the offline reply to %s", async (question, offersPerson, text) => {
  expect(await chat(question)).toMatchObject({ offersPerson, text, cards: [] });
});

test("a model's reply gets the button though the model did not call for it", async () => {
  const ask = (question) => run([{ text: "I understand." }], { question });
  expect(await ask("I want a human")).toMatchObject({ text: "I understand.", offersPerson: true });
  expect(await ask("I want a mug")).toMatchObject({ text: "I understand.", offersPerson: false });
});
