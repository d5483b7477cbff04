import type { CaseDetails, CaseEvent } from "@askshelf/sdk/staff";
import type { Content } from "./content.ts";
import { COLLEAGUE, secondsAgo, USER } from "./fake-inbox.ts";

/** A complaint that timed out, and went to a review when the shop's tool failed. */
export function caseForStaff({ say }: Content, conversationId: string): CaseDetails {
  const summary = say(
    "You said three days for my refund, and it has been five.",
    "说好三天退款，已经五天了。",
  );
  const labels = {
    assigned: say("Passed to our team", "已转交客服团队"),
    escalated: say("Passed to a supervisor", "已上报主管"),
    manual_review: say("Waiting for a manual review", "等待人工复核"),
  };
  const refund = { action: "call_tool", tool: "refund_status" };
  const result = { order_number: "A-1042", paid: true, items: [{ sku: "MG-60", quantity: 2 }] };
  const events: (Partial<CaseEvent> & Pick<CaseEvent, "type">)[] = [
    { type: "opened", by: "model", text: summary },
    { type: "moved", to: "assigned", transition: 1 },
    { type: "assigned", team: "support", assignee: COLLEAGUE.name },
    { type: "result_noted", by: "model", tool: "order_status", result },
    { type: "refused", by: "model", trigger: "confirm", reason: "No transition fits this state." },
    { type: "joined", by: "shopper", text: say("Still nothing.", "还是没收到。") },
    { type: "timed_out", from: "assigned" },
    { type: "moved", to: "escalated", transition: 3 },
    { type: "action_queued", ...refund },
    { type: "action_failed", ...refund, reason: "The shop's service answered 503." },
    { type: "moved", to: "manual_review" },
    { type: "assigned", by: "staff", author: COLLEAGUE.name, assignee: USER.name },
  ];

  return {
    id: "case",
    number: 12,
    conversationId,
    workflow: "complaint",
    version: 1,
    title: say("Complaint", "投诉"),
    state: "manual_review",
    status: labels.manual_review,
    needsReview: true,
    topic: "refund",
    reference: "A-1042",
    summary,
    shopperName: null,
    team: "supervisor",
    assignee: USER,
    repeats: 1,
    dueAt: secondsAgo(-9000),
    createdAt: secondsAgo(900),
    closedAt: null,
    labels,
    events: events.map((event, place) => ({
      seq: place + 1,
      by: "engine",
      at: secondsAgo(900 - place * 70),
      ...event,
    })),
    choices: [
      { trigger: "resolve", label: say("Mark as resolved", "标记为已处理") },
      { trigger: "close", label: say("Close", "结束工单") },
    ],
  };
}
