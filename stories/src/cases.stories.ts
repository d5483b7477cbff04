import type { Proposal, ShopperCase } from "@askshelf/sdk/cases";
import { type Stage, scene } from "./scene.tsx";

export default { title: "Cases" };

const step = (status: string) => ({ status, at: new Date().toISOString() });

async function complain({ ask, shopper, server, say }: Stage): Promise<void> {
  const status = say("Passed to our team", "已转交客服团队");
  server.case = {
    id: "case",
    number: 12,
    conversationId: "",
    title: say("Complaint", "投诉"),
    status,
    closed: false,
    steps: [step(say("Received", "已收到")), step(status)],
    choices: [],
  };
  const text = say("I am sorry about that. I have opened a case.", "非常抱歉，已为您创建工单。");
  const complaint = say("My refund is five days late.", "我的退款已经晚了五天。");
  await ask({ reply: { text, caseId: "case" } }, complaint);
  await shopper.sees(status);
  server.case.conversationId = server.conversations[0]?.id ?? "";
}

function move({ server, say }: Stage, status: string, change: Partial<ShopperCase>): void {
  const known = server.case as ShopperCase;
  server.case = { ...known, status, steps: [...known.steps, step(status)], ...change };
  const text = say(`Case 12: ${status}`, `工单 12：${status}`);
  server.conversations[0]?.store({ role: "system", text, caseId: known.id });
}

async function resolve(stage: Stage): Promise<string> {
  const { say, shopper } = stage;
  await complain(stage);
  const label = say("Yes, it is solved", "已经解决");
  const reopen = { trigger: "reopen", label: say("It is not solved", "还没有解决") };
  move(stage, say("Marked as resolved", "已处理"), {
    choices: [{ trigger: "confirm", label }, reopen],
  });
  await shopper.sees(label);
  return label;
}

export const Opened = scene(complain);

export const Resolved = scene(async (stage) => void (await resolve(stage)));

export const Closed = scene(async (stage) => {
  const status = stage.say("Closed", "已结束");
  stage.server.onPress = () => move(stage, status, { closed: true, choices: [] });
  await stage.shopper.presses(await resolve(stage));
  await stage.shopper.sees(status);
});

export const MarkedInHistory = scene(async (stage) => {
  await complain(stage);
  await stage.shopper.presses(stage.strings.history);
  await stage.shopper.sees(`${stage.server.case?.title} · `);
});

async function propose({ ask, shopper, server, say, screens }: Stage): Promise<void> {
  server.proposal = {
    id: "proposal",
    title: say("Change the delivery address", "修改收货地址"),
    details: [
      { name: say("Order", "订单号"), value: "A-1042" },
      { name: say("New address", "新地址"), value: say("5 Mill Lane, Leeds", "杭州市文三路 5 号") },
    ],
    status: "open",
  };
  const text = say("Please check the details below.", "请核对以下信息。");
  const request = say("Send my order to my office.", "把订单改寄到我公司。");
  await ask({ reply: { text, proposalId: "proposal" } }, request);
  await shopper.sees(screens.proposal.openProposal);
}

const endingAs = (status: Proposal["status"]) =>
  scene(async (stage) => {
    const { server, shopper } = stage;
    const strings = stage.screens.proposal;
    await propose(stage);
    server.onPress = () => Object.assign(server.proposal as Proposal, { status });
    await shopper.presses(status === "declined" ? strings.decline : strings.confirm);
    await shopper.sees(strings[`${status}Proposal`]);
  });

export const AskedToConfirm = scene(propose);
export const Running = endingAs("running");
export const Done = endingAs("done");
export const Failed = endingAs("failed");
export const OutcomeUnknown = endingAs("unknown");
export const Declined = endingAs("declined");
export const Expired = endingAs("expired");

export const AnswerLost = scene(async (stage) => {
  await propose(stage);
  stage.server.fault = () => Promise.reject(new TypeError("offline"));
  await stage.shopper.presses(stage.screens.proposal.confirm);
  await stage.shopper.sees(stage.screens.proposal.decisionLost);
});
