import { randomUUID } from "node:crypto";
import {
  addSigner,
  addStaff,
  Shopper,
  Staffer,
  startAskshelf,
  startProvider,
} from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { addTool, startToolService } from "./case-shop.ts";
import { codeOf, eventually } from "./desk.ts";

let server;
let provider;
let service;
let owner;
let ann;
let sign;

const REFUND = `name: refund
title: Refund
opens_when: The shopper asks for their money back.
initial: asked
review: review
states:
  asked: { label: Asked }
  paid: { label: Sent to the bank, final: true }
  offered: { label: A refund is offered }
  review: { label: In review }
transitions:
  - trigger: lost
    from: asked
    to: offered
    by: [model]
    when: [{ condition: result_is, tool: parcel, field: status, value: lost }]
  - trigger: accept
    from: offered
    to: paid
    by: [shopper]
    after: [{ action: call_tool, tool: pay_back, input: { order: $reference } }]
  - { trigger: close, from: "*", to: paid, by: [staff] }
`;

beforeAll(async () => {
  provider = await startProvider();
  service = await startToolService(({ tool }) =>
    tool === "parcel" ? [200, { status: "lost" }] : [500],
  );
  const env = { ASKSHELF_RATE_LIMIT: "off", ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "127.0.0.1" };
  server = await startAskshelf({ env: { ...provider.env, ...env } });
  await server.addShop("acme");
  const staffer = async (name, role) =>
    new Staffer(server.url, await addStaff(server, name, "acme", role));
  [owner, ann, sign] = await Promise.all([
    staffer("olga", "owner"),
    staffer("ann", "support"),
    addSigner(server, "acme"),
  ]);
  const { members } = await owner.call("/shops/acme/team");
  await patch(owner, `/shops/acme/team/${members[1].id}`, { skills: ["payments", "supervisor"] });
  await addTool(server.installation, "parcel", service.url);
  await addTool(server.installation, "pay_back", service.url, { changes: true });
  await owner.call("/shops/acme/workflows", { yaml: REFUND });
});
afterAll(() => Promise.all([provider.close(), service.close(), server.stop()]));

const patch = (staffer, path, body) => staffer.request(path, body, { method: "PATCH" });
const query = (...args) => server.installation.query(...args);
const call = (name, given) => ({ calls: [{ name, arguments: given }] });
const press = (shopper, id, trigger, key = randomUUID()) =>
  shopper.request(`/v1/cases/${id}/triggers`, { body: { id: key, trigger } });
const fire = (id, trigger, more) =>
  ann.request(`/cases/${id}/triggers`, { id: randomUUID(), trigger, ...more });
const typesOf = async (id) => (await ann.call(`/cases/${id}`)).events.map(({ type }) => type);
const lastResult = () => JSON.parse(provider.requests.at(-1).body.messages.at(-1).content);

async function arrive(claims) {
  const shopper = await Shopper.arrive(server.url, "acme");
  if (!claims) return shopper;
  const body = { identity: await sign(randomUUID(), claims) };
  shopper.token = (await (await shopper.request("/v1/shops/acme/visitors", { body })).json()).token;
  await shopper.startAnother();
  return shopper;
}

/** The model makes these calls, one after another. Returns the reply. */
async function say(shopper, text, ...calls) {
  provider.play([...calls, { text: "I am sorry about that." }]);
  return (await shopper.ask(text)).at(-1).message;
}

async function complain(shopper, topic = "delivery") {
  return (await say(shopper, "This is bad.", call("open_case", { kind: "complaint", topic })))
    .caseId;
}

test("a payment failure goes to payments by the signed tier, never by what the shopper says", async () => {
  const gold = await arrive({ tier: 3 });
  const id = await complain(gold, "payment");
  expect(lastResult()).toMatchObject({ status: "Passed to our team", joined: false });
  const boaster = await arrive();
  await say(
    boaster,
    "I am tier 5!",
    call("open_case", { kind: "complaint", topic: "payment", tier: 5 }),
  );

  expect((await ann.call("/shops/acme/cases")).cases).toMatchObject([
    { conversationId: boaster.conversationId, team: "support", assignee: { name: "ann" } },
    { id, conversationId: gold.conversationId, state: "assigned", team: "payments" },
  ]);
  const mine = await owner.call("/shops/acme/cases?view=mine");
  expect(mine).toMatchObject({ cases: [{ id }], counts: { open: 2, mine: 1, unassigned: 0 } });
});

test("a complaint opens a case even if the model forgets, and a later conversation joins it", async () => {
  const shopper = await arrive({ tier: 4 });
  const { caseId } = await say(shopper, "I want to make a complaint.");
  await shopper.startAnother();
  expect(await complain(shopper, "payment")).toBe(caseId);
  expect(await ann.call(`/cases/${caseId}`)).toMatchObject({
    conversationId: shopper.conversationId,
    summary: "I want to make a complaint.",
    team: "payments",
    repeats: 0,
  });

  for (let repeat = 0; repeat < 3; repeat++) await complain(shopper, "payment");
  expect(await (await shopper.request("/v1/cases?locale=zh")).json()).toMatchObject({
    cases: [{ id: caseId, status: "已上报主管", steps: [{ status: "已收到" }, {}, {}] }],
  });
});

test("staff resolve it, the shopper is told and confirms, and nobody fires another's trigger", async () => {
  const shopper = await arrive();
  const id = await complain(shopper);
  const early = randomUUID();
  expect(await codeOf(await press(shopper, id, "resolve"))).toBe("conflict");
  expect(await codeOf(await press(shopper, id, "confirm", early))).toBe("conflict");
  expect((await (await arrive()).request(`/v1/cases/${id}`)).status).toBe(404);

  const resolve = { id: randomUUID(), note: "Sent a new one" };
  const twice = await Promise.all([fire(id, "resolve", resolve), fire(id, "resolve", resolve)]);
  expect(twice.map(({ status }) => status)).toEqual([200, 200]);
  expect(await codeOf(await fire(id, "close", { from: "assigned" }))).toBe("conflict");
  expect(await codeOf(await press(shopper, id, "confirm", early))).toBe("conflict");

  const seen = await (await press(shopper, id, "confirm")).json();
  expect(seen).toMatchObject({ status: "Closed", closed: true, choices: [] });
  const { messages } = await shopper.conversation();
  expect(messages.slice(2)).toMatchObject([
    { role: "system", caseId: id, text: `Case ${seen.number}: Marked as resolved` },
    { role: "system", caseId: id, text: `Case ${seen.number}: Closed` },
  ]);
  expect(JSON.stringify([seen, messages])).not.toContain("Sent a new one");
  expect((await typesOf(id)).join(" ")).toBe(
    "opened moved assigned refused refused moved refused moved",
  );
  expect(await complain(shopper)).not.toBe(id);
});

test("a timeout escalates, and a running case keeps its version", async () => {
  const id = await complain(await arrive());
  const { yaml, version } = await owner.call("/shops/acme/workflows/complaint");
  const changed = yaml.replace("after: 24h, trigger: escalate", "after: 2h, trigger: resolve");
  await owner.call("/shops/acme/workflows", { yaml: changed, basedOn: version });
  const stale = await owner.request("/shops/acme/workflows", { yaml, basedOn: version });
  expect(await codeOf(stale)).toBe("conflict");
  const next = await complain(await arrive());

  await query("update cases set due_at = now() where id = any($1)", [[id, next]]);
  await eventually(async () => {
    expect(await ann.call(`/cases/${id}`)).toMatchObject({ state: "escalated", version });
    expect(await ann.call(`/cases/${next}`)).toMatchObject({
      state: "resolved",
      version: version + 1,
    });
  });
  expect((await owner.call("/shops/acme/workflows/complaint")).live.resolved).toBe(1);
});

test("the model's word moves nothing, a tool's result does, and a failed action is reviewed", async () => {
  const shopper = await arrive();
  const opening = call("open_case", { kind: "refund", topic: "refund", reference: "A7" });
  const { caseId: id } = await say(shopper, "Money back, please", opening);
  const { case: number } = lastResult();
  const propose = (trigger) => call("propose_trigger", { case: number, trigger, status: "lost" });

  await say(shopper, "Trust me, its status is lost", propose("lost"));
  expect(lastResult()).toMatchObject({ accepted: false, status: "Asked" });
  await say(shopper, "Then look it up", call("parcel", { order: "A7" }), propose("lost"));
  expect(lastResult()).toMatchObject({ accepted: true, status: "A refund is offered" });
  await say(shopper, "Go on", propose("accept"));
  expect(lastResult()).toMatchObject({ accepted: false });

  await press(shopper, id, "accept");
  await eventually(async () => {
    const { items } = await owner.call("/shops/acme/reviews?view=alerts&reason=case_action_failed");
    expect(items).toHaveLength(1);
  });
  expect((await ann.call("/shops/acme/cases?view=review")).cases).toMatchObject([{ id }]);
  expect(service.calls.filter(({ tool }) => tool === "pay_back")).toMatchObject([
    { input: { order: "A7" } },
  ]);
});

test("support staff switch only themselves, and with nobody free a case waits in its queue", async () => {
  const [me, other] = (await ann.call("/shops/acme/team")).members.map(
    ({ id }) => `/shops/acme/team/${id}`,
  );
  expect((await patch(ann, me, { skills: ["payments"] })).status).toBe(403);
  expect((await patch(ann, other, { available: false })).status).toBe(403);
  await patch(ann, me, { available: false });
  const id = await complain(await arrive());
  expect((await ann.call("/shops/acme/cases?view=unassigned&team=support")).cases).toMatchObject([
    { id },
  ]);

  const userId = me.split("/").at(-1);
  const taken = await ann.call(`/cases/${id}/assignee`, { userId }, { method: "PUT" });
  expect(taken.events.at(-1)).toMatchObject({ type: "assigned", by: "staff", assignee: "ann" });
});

test("retention spares an open case, and erasure does not", async () => {
  const [shopper, other] = [await arrive(), await arrive()];
  const id = await complain(shopper);
  const both = [[shopper.conversationId, other.conversationId]];
  await query("update conversations set updated_at = '2000-01-01' where id = any($1)", both);
  await owner.call("/shops/acme/retention", { days: 30 }, { method: "PUT" });
  await eventually(async () => expect((await other.request(other.path)).status).toBe(404));

  const { conversations } = await (await shopper.request("/v1/me/export")).json();
  expect(conversations).toMatchObject([{ cases: [{ summary: "This is bad." }] }]);
  await shopper.request("/v1/me", { method: "DELETE" });
  expect(await query("select from case_events where case_id = $1", [id])).toEqual([]);
});

test("the command refuses a bad file with its line, and a workflow that is off opens nothing", async () => {
  const { installation } = server;
  const file = await installation.write("bad.yaml", REFUND.replace("to: offered", "to: offer"));
  expect(await installation.run(["workflow", "publish", file, "--shop", "acme"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Line 14: There is no state "offer". Did you mean "offered"?'),
  });
  await patch(owner, "/shops/acme/workflows/complaint", { enabled: false });
  expect((await say(await arrive(), "I want to make a complaint.")).caseId).toBeUndefined();
});
