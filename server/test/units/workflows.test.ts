import { readFileSync } from "node:fs";
import { Rehearsal } from "@askshelf/protocol";
import { expect, test } from "vitest";
import { ACTIONS } from "../../src/workflows/actions.ts";
import { CONDITIONS } from "../../src/workflows/conditions.ts";
import { Machine } from "../../src/workflows/machine.ts";
import { readWorkflow, requireWorkflow } from "../../src/workflows/read-workflow.ts";
import { rehearse } from "../../src/workflows/rehearse.ts";
import { shippedWorkflow } from "../../src/workflows/shipped.ts";

const contract = {
  parameters: { properties: { order: {} } },
  response: { properties: { status: {}, parcels: { items: { properties: { status: {} } } } } },
};
const tools = [
  {
    ...contract,
    name: "order_status",
    parameters: { ...contract.parameters, required: ["order"] },
  },
  { ...contract, name: "refund", changes: true },
];
const names = { conditions: CONDITIONS, actions: ACTIONS, tools, teams: ["support", "tier1"] };

const FILE = `name: refund
title: Refund
initial: checking
review: review
states:
  checking:
    label: Checking
    entry:
      - { action: call_tool, tool: order_status, input: { order: $reference }, next: checked }
    timeout: { after: 10s, trigger: stalled }
  offered: { label: Offered }
  review: { label: In review }
  done: { label: Done, final: true }
transitions:
  - trigger: checked
    from: checking
    to: offered
    when:
      - { condition: result_is, tool: order_status, field: status, value: shipped, not: true }
  - { trigger: stalled, from: checking, to: review }
  - trigger: accept
    from: offered
    to: done
    by: [shopper]
    after:
      - { action: call_tool, tool: refund }
  - { trigger: close, from: "*", to: done, by: [staff] }
`;

const faultsOf = (yaml, locale) =>
  readWorkflow(yaml, names, locale).faults.map(({ line, message }) => `${line} ${message}`);

test("the shipped workflow has no faults, nor has a file as Windows saves it", () => {
  expect(faultsOf(shippedWorkflow().yaml)).toEqual([]);
  expect(faultsOf(`\uFEFF${FILE.replaceAll("\n", "\r\n")}`)).toEqual([]);
});

test("the manual's example has no faults", () => {
  const manual = readFileSync(new URL("../../../docs/cases.md", import.meta.url), "utf8");
  const shop = {
    ...names,
    tools: [
      { ...contract, name: "parcel" },
      { ...contract, name: "pay_back", changes: true },
    ],
  };
  expect(readWorkflow(/```yaml\n(.*?)```/s.exec(manual)[1], shop).faults).toEqual([]);
});

test.each([
  ["to: offered", "to: ofered", '17 There is no state "ofered". Did you mean "offered"?'],
  ["to: offered", "to: constructor", '17 There is no state "constructor".'],
  ["result_is", "process.exit", '19 There is no condition "process.exit".'],
  ["action: call_tool, tool: refund", "action: eval", '26 There is no action "eval".'],
  ["tool: order_status, input", "tool: stock, input", '9 The shop has no tool "stock".'],
  ["$reference", "$order", '9 There is no placeholder "$order".'],
  ["{ order:", "{ orde:", '9 "order_status" has no parameter "orde". Did you mean "order"?'],
  ["input: { order: $reference }, ", "", '9 "order_status" needs "order" in its input.'],
  ["field: status", "field: state", '19 "order_status" returns no field "state".'],
  ["field: status", "field: parcels.0.eta", '19 "order_status" returns no field "eta".'],
  ["field: status", "field: parcels.status", '19 "status" is in a list'],
  ["title: Refund", "title:\u00a0Refund", "2 This is not valid YAML: The line has a no-break"],
  ["title: Refund", "title：退款", "2 This is not valid YAML: The line has a full-width colon"],
  ["name: refund", "```yaml\nname: refund", "1 This is not valid YAML: Remove the lines"],
  [FILE, "", "1 A workflow is a file of keys and values"],
  ["field: status, ", "", '19 "field" is missing.'],
  ["by: [shopper]", "byy: [shopper]", '24 "byy" is not known here.'],
  ["after: 10s", "after: 10", '10 "after": needs a unit'],
  ["after: 10s", "after: 10 naps", "10 This must be a length of time"],
  ["  review: {", "  lost: { label: Lost }\n  review: {", '12 No case can reach "lost".'],
  ["trigger: stalled }", "trigger: late }", "10 This timeout leads nowhere"],
  ["to: review }", "to: review, when: [{ condition: signed_in }] }", "10 This timeout may lead"],
  ["next: checked", "timeout: 8s, next: checked", "9 An action's timeout can be at most 0.7"],
  ["by: [shopper]", "by: [shopper, model]", '26 "refund" changes something'],
  ["trigger: accept", "trigger: repeated", '26 "refund" changes something'],
  ["by: [staff]", "by: [shopper]", "12 Staff need a transition"],
  ["from: offered", "from: done", '22 "done" is final'],
  [
    "  - trigger: checked",
    "  - { trigger: checked, from: checking, to: done }\n  - trigger: checked",
    "16 This is never taken",
  ],
  [
    "  - { trigger: stalled,",
    `  - trigger: checked
    from: checking
    to: done
    when:
      - { condition: signed_in }
      - { not: true, condition: result_is, tool: order_status, field: status, value: shipped }
  - { trigger: stalled,`,
    "20 This is never taken",
  ],
  ["title: Refund", "title: Refund\ntitle: Again", "3 This is not valid YAML"],
  ["title: Refund", "title: !!js/function x", "2 This is not valid YAML"],
  ["    label: Checking", "\tlabel: Checking", "7 This is not valid YAML"],
])("%j changed to %j is refused with its line and cause", (before, after, fault) => {
  expect(faultsOf(FILE.replace(before, after))).toContainEqual(expect.stringContaining(fault));
});

test.each(["parcels.0.status", "parcels.length"])("a condition may test %s", (field) => {
  expect(faultsOf(FILE.replace("field: status", `field: ${field}`))).toEqual([]);
});

test("an action may take exactly 0.7 of its state's time, and faults can be had in Chinese", () => {
  expect(faultsOf(FILE.replace("next: checked", "timeout: 7s, next: checked"))).toEqual([]);
  expect(faultsOf(FILE.replace("initial: checking", "initial: x"), "zh")).toEqual([
    "3 没有名为“x”的状态。",
  ]);
});

test.each(["[", "{a: ", "- ", "? "])("%j nested without end is refused on its line", (opening) => {
  expect(readWorkflow(`name: deep\nstates:\n  ${opening.repeat(10_000)}`, names).faults).toEqual([
    { line: 3, path: [], message: "This is nested more than 32 levels deep." },
  ]);
});

test("an empty file, a huge one and one that unfolds without end are refused", () => {
  const levels = Array.from({ length: 20 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
  for (const yaml of ["", "#".repeat(50_001), ["a0: &a0 [x]", ...levels].join("\n")]) {
    expect(readWorkflow(yaml, names)).toMatchObject({ workflow: null, faults: [{ line: 1 }] });
  }
});

const member = (name, skills, more) => ({
  ...{ id: name, name, skills, available: true, maxCases: 5, openCases: 0 },
  ...more,
});

function play(yaml, script, { staff = [], registry = names } = {}) {
  const given = Rehearsal.parse({ yaml, ...script });
  return rehearse(requireWorkflow(yaml, names), given, { registry, staff, shopId: "acme" });
}

test.each([
  ["payment", { tier: 3 }, "payments"],
  ["payment", { tier: "4" }, "payments"],
  ["payment", { tier: 2 }, "support"],
  ["payment", { tier: [9] }, "support"],
  ["payment", undefined, "support"],
  ["delivery", { tier: 5 }, "support"],
])("a complaint about %s with the claims %j goes to %s", (topic, claims, team) => {
  expect(play(shippedWorkflow().yaml, { topic, claims })).toMatchObject({
    state: "assigned",
    team,
  });
});

test("a case goes to the least loaded of those who have the skill, are there and have room", () => {
  const staff = [
    member("unskilled", ["payments"]),
    member("away", ["support"], { available: false }),
    member("full", ["support"], { openCases: 1, maxCases: 1 }),
    member("busy", ["support"], { openCases: 3 }),
    member("free", ["support"], { openCases: 2 }),
  ];
  const assigneeAmong = (some) =>
    play(shippedWorkflow().yaml, {}, { staff: some }).events.at(-1).assignee;
  expect([assigneeAmong(staff), assigneeAmong(staff.slice(0, 3))]).toEqual(["free", undefined]);
});

test("a late topic routes a case anew, but an order number takes it from nobody", () => {
  const current = {
    ...{ state: "received", topic: "other", reference: null, repeats: 0, lastEvent: 0 },
    identity: { claims: { tier: 3 } },
  };
  const mei = member("mei", ["support"]);
  const machine = new Machine(shippedWorkflow().definition, current, names, [mei]);
  machine.open({ by: "shopper" }, "I want to complain");
  machine.join({ by: "shopper" }, "My payment failed", { topic: "payment" });
  expect(current).toMatchObject({ team: "payments", assigneeId: null });

  machine.assignTo(mei, { by: "staff" });
  const { entered } = current;
  machine.join({ by: "shopper" }, "A1061", { reference: "A1061" });
  expect(current).toMatchObject({ reference: "A1061", assigneeId: "mei", entered, repeats: 0 });
  expect(machine.events.at(-1)).toMatchObject({ type: "joined", data: { trigger: "clarified" } });
});

test("left alone, a complaint goes to a supervisor and then to manual review", () => {
  const after = (count) =>
    play(shippedWorkflow().yaml, { steps: Array(count).fill({ type: "timeout" }) });
  expect(after(1)).toMatchObject({ state: "escalated", team: "supervisor" });
  expect(after(2)).toMatchObject({ state: "manual_review", timeout: null });
});

test("with no tool result, even a negated condition on it does not hold", () => {
  const stateAfter = (...steps) => play(FILE, { steps }).state;
  expect(stateAfter({ type: "trigger", trigger: "checked", by: "engine" })).toBe("checking");
  expect(stateAfter({ type: "action_done", result: { status: "shipped" } })).toBe("checking");
  expect(stateAfter({ type: "action_done", result: { status: "lost" } })).toBe("offered");
});

test("a failed action brings even a closed case back for review", () => {
  const steps = [{ type: "action_done" }, { type: "trigger", trigger: "accept", by: "shopper" }];
  expect(play(FILE, { steps })).toMatchObject({ closed: true, pending: [{ tool: "refund" }] });
  expect(play(FILE, { steps: [...steps, { type: "action_failed" }] })).toMatchObject({
    state: "review",
    closed: false,
  });
});

test("a case whose condition or action has left the registry goes to review", () => {
  const steps = [{ type: "action_done" }];
  for (const registry of [
    { ...names, conditions: [] },
    { ...names, actions: [] },
  ]) {
    expect(play(FILE, { steps }, { registry }).state).toBe("review");
  }
});

test.each([
  ["suport", [expect.stringContaining('team "suport". Did you mean "support"?')]],
  ["support", []],
  ["tier2", []],
  ["warehouse", []],
])("the team %s has its faults", (team, faults) => {
  const assigning = `offered: { label: Offered, entry: [{ action: assign, team: ${team} }] }`;
  const yaml = FILE.replace("offered: { label: Offered }", assigning);
  expect(readWorkflow(yaml, names).faults.map(({ message }) => message)).toEqual(faults);
});
