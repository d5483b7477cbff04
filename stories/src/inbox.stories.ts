import { en, type Strings } from "../../widget/src/inbox/text/en.ts";
import { zh } from "../../widget/src/inbox/text/zh.ts";
import { caseForStaff } from "./fake-case.ts";
import { COLLEAGUE, FakeInbox, USER } from "./fake-inbox.ts";
import { type Stage, scene } from "./scene.tsx";

export default { title: "Inbox", tags: ["wide"] };

interface Desk extends Stage {
  t: Strings;
  inbox: FakeInbox;
  signIn(): Promise<void>;
  /** Signs in and opens the conversation. */
  open(): Promise<void>;
}

function atDesk(script: (desk: Desk) => Promise<void>) {
  return scene(
    (stage) => {
      const { chat, shopper, server, question, say } = stage;
      const t = say("en", "zh") === "en" ? en : zh;
      const inbox = new FakeInbox(stage);
      server.answer = (path, init) => inbox.answer(path, init);
      sessionStorage.clear();

      async function signIn(): Promise<void> {
        await chat.open();
        await chat.identify("token");
      }
      async function open(): Promise<void> {
        await signIn();
        await shopper.presses(question);
        await shopper.sees(t.facts.allergy);
      }
      return script({ ...stage, t, inbox, signIn, open });
    },
    { mode: "inbox" },
  );
}

export const SignIn = atDesk(({ shopper, t }) => shopper.sees(t.signInTitle));

export const Empty = atDesk(async ({ inbox, signIn, shopper, t }) => {
  inbox.isEmpty = true;
  await signIn();
  await shopper.sees(t.empty.waiting);
});

export const Reconnecting = atDesk(async ({ inbox, signIn, shopper, t }) => {
  inbox.broken = /events/;
  await signIn();
  await shopper.sees(t.reconnecting);
});

export const Waiting = atDesk(({ open }) => open());

export const OnAPhone = { ...Waiting, tags: ["phone"] };

export const Emergency = atDesk(async ({ inbox, open, shopper, t, emergency }) => {
  inbox.details.emergency = true;
  inbox.add({ role: "shopper", text: emergency.said });
  inbox.add({ role: "system", text: emergency.notice, emergency: true });
  await open();
  await shopper.sees(t.toldEmergency);
});

export const HeldByAColleague = atDesk(async ({ inbox, open, shopper, t }) => {
  inbox.details.assignee = COLLEAGUE;
  await open();
  await shopper.sees(t.takeOver);
});

export const WithANote = atDesk(async ({ inbox, open, shopper, t, say }) => {
  const text = say("Avoid the fish oils.", "不要推荐鱼油。");
  const notes = [
    { id: "n", kind: "note", author: COLLEAGUE.name, text, createdAt: new Date().toISOString() },
  ];
  Object.assign(inbox.details, { state: "human", assignee: USER, notes });
  inbox.add({ role: "staff", author: USER.name, text: say("Let me check.", "我来查一下。") });
  await open();
  await shopper.presses(t.note);
  await shopper.sees(t.addNote);
});

export const Missed = atDesk(async ({ inbox, open, shopper, t }) => {
  const change = { state: "ai", missed: true, waitingUntil: null, contact: "ada@example.com" };
  Object.assign(inbox.details, change);
  await open();
  await shopper.sees(t.dealtWith);
});

export const SavedReplies = atDesk(async ({ open, shopper, t, say }) => {
  await open();
  await shopper.presses(t.savedReplies);
  await shopper.sees(say("Order number", "订单号"));
});

export const Suggested = atDesk(async ({ open, shopper, t }) => {
  await open();
  await shopper.presses(t.suggest);
  await shopper.sees(t.suggested);
});

export const NotSent = atDesk(async ({ open, shopper, t }) => {
  await open();
  await shopper.presses(t.suggest);
  await shopper.sees(t.suggested);
  await shopper.presses(t.send);
  await shopper.sees(t.notSent);
});

async function openCase(desk: Desk): Promise<void> {
  const { inbox, signIn, shopper, t } = desk;
  inbox.case = caseForStaff(desk, inbox.details.id);
  await signIn();
  await shopper.presses(t.cases);
  await shopper.presses(inbox.case.summary);
  await shopper.sees(t.history);
}

export const NoCases = atDesk(async ({ signIn, shopper, t }) => {
  await signIn();
  await shopper.presses(t.cases);
  await shopper.sees(t.noCases.mine);
});

export const Case = atDesk(openCase);

export const CaseOnAPhone = { ...Case, tags: ["phone"] };

export const CaseMovedMeanwhile = atDesk(async (desk) => {
  await openCase(desk);
  await desk.shopper.presses(desk.say("Mark as resolved", "标记为已处理"));
  await desk.shopper.sees(desk.t.problems.conflict);
});

export const GivingACase = atDesk(async (desk) => {
  await openCase(desk);
  await desk.shopper.presses(desk.t.giveCase);
  await desk.shopper.sees(desk.t.backToQueue);
});

export const OpeningACase = atDesk(async ({ open, shopper, t }) => {
  await open();
  await shopper.presses(t.newCase);
  await shopper.sees(t.newCaseLead);
});
