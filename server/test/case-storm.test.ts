// Many cases on two instances, with repeated and racing triggers, a flaky tool and a kill -9.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Staffer, startAskshelf } from "@askshelf/testkit";
import pLimit from "p-limit";
import { afterAll, expect, test, vi } from "vitest";
import { addTool, startToolService } from "./case-shop.ts";
import { eventually } from "./desk.ts";

const CASES = Number(process.env.TEST_CASES ?? 100);

const WORKFLOW = `name: storm
title: Storm
initial: checking
review: review
states:
  checking:
    label: Checking
    entry: [{ action: call_tool, tool: look, input: { order: $reference }, next: checked }]
  waiting:
    label: Waiting
    timeout: { after: 2s, trigger: late }
  review: { label: In review }
  approved: { label: Approved, final: true }
  declined: { label: Declined, final: true }
  lapsed: { label: Lapsed, final: true }
transitions:
  - { trigger: checked, from: checking, to: waiting }
  - { trigger: approve, from: [checking, waiting], to: approved, by: [staff] }
  - { trigger: decline, from: [checking, waiting], to: declined, by: [staff] }
  - { trigger: late, from: waiting, to: lapsed }
  - { trigger: settle, from: review, to: declined, by: [staff] }
`;

const LEGAL =
  /^(checking>waiting|(checking|waiting)>(approved|declined)|waiting>lapsed|\w+>review)$/;

const stops = [];
afterAll(async () => {
  for (const stop of stops.reverse()) await stop();
});

test(`${CASES} cases each end legally, with every event and timeout once`, {
  timeout: 600_000,
}, async () => {
  // By its number, an order's lookup always fails, fails once in one of two ways, or works.
  let held;
  const service = await startToolService(async ({ input: { order } }) => {
    const isFirst = service.calls.filter(({ input }) => input.order === order).length === 1;
    await held;
    if (order % 20 === 0 || (order % 20 === 1 && isFirst)) return [503];
    return order % 20 === 2 && isFirst ? [] : [200, { status: "ok" }];
  });
  const env = { ASKSHELF_RATE_LIMIT: "off", ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "127.0.0.1" };
  const first = await startAskshelf({ env });
  const { installation } = first;
  const servers = [first, await startAskshelf({ env, installation })];
  stops.push(service.close, () => first.stop());
  await first.addShop("acme");
  const key = (await installation.succeed(["key", "add", "--shop", "acme"])).trim();
  const staff = servers.map(({ url }) => new Staffer(url, key));
  await addTool(installation, "look", service.url);
  await staff[0].call("/shops/acme/workflows", { yaml: WORKFLOW });
  const conversations = await installation.query(`
    with people as (insert into visitors (shop_id) select 'acme' from generate_series(1, ${CASES}) returning id)
    insert into conversations (shop_id, visitor_id, locale) select 'acme', id, 'en' from people
    returning id`);

  /** Sends until an instance answers, as a client does that has lost its connection. */
  let lostRequests = 0;
  async function send(via, path, body) {
    try {
      const response = await staff[via % 2].request(path, body);
      return { status: response.status, json: await response.json() };
    } catch {
      lostRequests++;
      await sleep(20);
      return send(via + 1, path, body);
    }
  }

  /** The tool keeps its callers waiting, so that the instance dies with calls under way. */
  async function crash() {
    const sending = "select distinct instance from outbox where instance is not null";
    held = eventually(async () => expect(await installation.query(sending)).toHaveLength(2)).then(
      () => servers[1].kill("SIGKILL"),
    );
    await held;
    await servers[1].restart();
  }

  /** Two triggers race, and one of them comes through both instances. */
  const answers = new Map();
  async function race(id, place) {
    // Some come at once, and some around the time of the timeout.
    await sleep((place % 7) * 900);
    const [approve, decline] = ["approve", "decline"].map((trigger) => ({
      id: randomUUID(),
      trigger,
    }));
    const fire = async (body, via) => ({
      ...body,
      ...(await send(via, `/cases/${id}/triggers`, body)),
    });
    answers.set(id, await Promise.all([fire(approve, 0), fire(decline, place), fire(approve, 1)]));
  }

  const others = [];
  async function open({ id: conversation }, place) {
    if (place === Math.floor(CASES / 2)) others.push(crash());
    const opening = { id: randomUUID(), workflow: "storm", reference: String(place) };
    const path = `/conversations/${conversation}/cases`;
    const vias = place % 4 === 0 ? [0, 1] : [place];
    const opened = await Promise.all(vias.map((via) => send(via, path, opening)));
    for (const { status } of opened) expect(status).toBe(200);
    if (place % 3 === 0) others.push(race(opened[0].json.id, place));
  }
  const limit = pLimit(8);
  await Promise.all(conversations.map((one, place) => limit(() => open(one, place))));
  await Promise.all(others);

  const unfinished = `select from outbox union all select from cases where state in ('checking', 'waiting')`;
  await vi.waitFor(async () => expect(await installation.query(unfinished)).toHaveLength(0), {
    timeout: 300_000,
    interval: 500,
  });

  const cases = await installation.query(`
    select id, state, reference, last_event,
      array(select to_json(e) from case_events e where case_id = c.id order by seq) as events,
      (select count(*)::int from messages where conversation_id = c.conversation_id) as notices
    from cases c`);
  expect(cases).toHaveLength(CASES);
  const keysOf = (order) =>
    service.calls.filter(({ input }) => input.order === order).map((one) => one.idempotencyKey);
  for (const { id, state, reference, events, notices, last_event } of cases) {
    const of = (...types) => events.filter(({ type }) => types.includes(type));
    const moves = of("moved").map(({ data }) => data);
    const path = ["checking", ...moves.map(({ to }) => to)];

    expect(events.map(({ seq }) => seq)).toEqual(
      Array.from({ length: last_event }, (_, n) => n + 1),
    );
    expect(moves.map(({ from }) => from)).toEqual(path.slice(0, -1));
    expect([path.at(-1), notices]).toEqual([state, path.length]);
    for (const { from, to } of moves) expect(`${from}>${to}`).toMatch(LEGAL);
    expect(of("opened", "joined")).toHaveLength(1);
    expect(of("action_done", "action_failed")).toHaveLength(1);
    expect(of("timed_out")).toHaveLength(path.includes("lapsed") ? 1 : 0);
    expect(state === "review").toBe(of("action_failed").length === 1);
    if (reference % 20 === 0) expect(state).toBe("review");
    expect(new Set(keysOf(reference)).size).toBe(1);

    for (const { id: key, status } of answers.get(id) ?? []) {
      const own = events.filter((event) => event.key === `staff ${key}`);
      expect([status, own.map(({ type }) => type)]).toBeOneOf([
        [200, ["moved"]],
        [409, ["refused"]],
      ]);
    }
  }
  const ends = {};
  for (const { state } of cases) ends[state] = (ends[state] ?? 0) + 1;
  console.log(
    `Ends: ${JSON.stringify(ends)}. Calls: ${service.calls.length}. Lost requests: ${lostRequests}.`,
  );
  expect(Object.keys(ends)).toEqual(expect.arrayContaining(["approved", "lapsed", "review"]));
});
