import type { FakeConversation } from "./fake-conversation.ts";
import { type Stage, scene } from "./scene.tsx";

export default { title: "People" };

async function offer({ ask, shopper, say, strings }: Stage): Promise<void> {
  const text = say(
    "I cannot see orders, but the shop's staff can.",
    "我查不到订单，店里的客服可以帮您。",
  );
  await ask({ reply: { text, offersPerson: true } }, say("Where is my order?", "我的订单到哪了？"));
  await shopper.sees(strings.requestPerson);
}

async function wait(stage: Stage): Promise<FakeConversation> {
  await offer(stage);
  await stage.shopper.presses(stage.strings.requestPerson);
  await stage.shopper.sees(stage.strings.waiting);
  return stage.server.conversations[0] as FakeConversation;
}

function answerAsStaff(conversation: FakeConversation, { say }: Stage): void {
  conversation.moveTo("human");
  const text = say(
    "Hello, this is Mei. What is your order number?",
    "您好，我是小梅。请问订单号是多少？",
  );
  conversation.store({ role: "staff", author: say("Mei", "小梅"), text });
}

export const Offered = scene(offer);

export const Waiting = scene(async (stage) => void (await wait(stage)));

export const Emergency = scene(async (stage) => {
  const { said, notice } = stage.emergency;
  const conversation = await wait(stage);
  conversation.store({ role: "shopper", text: said });
  conversation.store({ role: "system", text: notice, emergency: true });
  await stage.shopper.sees(notice);
});

export const LeavingTheWait = scene(async (stage) => {
  await wait(stage);
  await stage.shopper.presses(stage.strings.newConversation);
  await stage.shopper.sees(stage.screens.leave.stay);
});

export const MarkedInHistory = scene(async (stage) => {
  await wait(stage);
  await stage.shopper.presses(stage.strings.history);
  await stage.shopper.sees(stage.screens.history.currentMark);
});

export const WithStaff = scene(async (stage) => {
  answerAsStaff(await wait(stage), stage);
  await stage.shopper.sees(stage.strings.human);
});

export const StaffTyping = scene(async (stage) => {
  const conversation = await wait(stage);
  answerAsStaff(conversation, stage);
  await stage.shopper.sees(stage.say("order number", "订单号"));
  conversation.showTyping();
  await stage.shopper.sees(stage.strings.staffTyping);
});

export const CardFromStaff = scene(async (stage) => {
  const conversation = await wait(stage);
  answerAsStaff(conversation, stage);
  conversation.store({ role: "staff", author: stage.say("Mei", "小梅"), cards: [stage.theanine] });
  await stage.shopper.sees(stage.theanine.title);
});

export const RatingTheChat = scene(async (stage) => {
  const conversation = await wait(stage);
  answerAsStaff(conversation, stage);
  await stage.shopper.presses(stage.strings.endChat);
  conversation.notify(stage.say("The chat with our team has ended.", "人工服务已结束。"), "rating");
  await stage.shopper.presses(stage.screens.rating.score.replace("{}", "4"));
});

export const Unread = scene(async (stage) => {
  const conversation = await wait(stage);
  stage.chat.close();
  await stage.shopper.sees(stage.say("Ask about", "咨询"));
  answerAsStaff(conversation, stage);
  await stage.shopper.sees(stage.say("1 unread", "1 条未读"));
});

async function lapse(stage: Stage): Promise<void> {
  const conversation = await wait(stage);
  const text = stage.say(
    "Nobody was available, so the adviser is answering again.",
    "暂时没有人工客服接待，已恢复由自动顾问回答。",
  );
  conversation.notify(text, "contact");
  conversation.moveTo("ai");
  await stage.shopper.sees(stage.screens.contact.leaveContact);
}

export const NobodyCame = scene(lapse);

export const ContactNotSent = scene(async (stage) => {
  await lapse(stage);
  await stage.shopper.types("ana@shop.example", "[name=contact]");
  stage.server.fault = () => Promise.reject(new TypeError("offline"));
  await stage.shopper.presses(stage.screens.contact.leaveContact);
  await stage.shopper.sees(stage.strings.unreachable);
});
