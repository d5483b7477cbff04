import {
  adviser,
  FOREVER,
  Shopper,
  Staffer,
  startAskshelf,
  startProvider,
} from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { startReceiver } from "./alert-receivers.ts";
import { eventually } from "./desk.ts";

const CSV = "id,title,price,cautions\nbean,Bean bar,3,Contains soy.\noat,Oat bar,4,";

let model, judge, server, operator, shopper, env;
beforeAll(async () => {
  [model, judge] = [await startProvider(), await startProvider()];
  env = {
    ...model.env,
    ASKSHELF_JUDGE_URL: `${judge.url}/v1`,
    ASKSHELF_JUDGE_MODEL: "judge-model",
    ASKSHELF_JUDGE_PRICES: "1,1,1",
    ASKSHELF_CHAT_CONTEXT_TOKENS: "8000",
    ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "127.0.0.1",
    ASKSHELF_RATE_LIMIT: "off",
  };
  server = await startAskshelf({ env });
  await server.addShop("acme", { csv: CSV });
  const key = await server.installation.succeed([
    "key",
    "add",
    "--shop",
    "acme",
    "--role",
    "operator",
  ]);
  operator = new Staffer(server.url, key.trim());
});
beforeEach(async () => {
  await query(
    "delete from samples; delete from visitors; delete from spend_counters; delete from model_calls",
  );
  await configure({ judgePercent: 0, judgeDailyTokens: 500_000, phrases: [] });
  model.play(adviser("Here is one."));
  judge.play(scoring(90));
  shopper = await Shopper.arrive(server.url, "acme");
});
afterAll(() => Promise.all([model.close(), judge.close(), server.stop()]));

const query = (statement, values) => server.installation.query(statement, values);
const put = (path, body) => operator.call(path, body, { method: "PUT" });
const configure = (settings) => put("/shops/acme/evaluator", settings);
const scoring = (score) => () => ({
  text: `\`\`\`json\n{"score": ${score}, "reason": "Vague."}\n\`\`\``,
});
const list = (filter = "") => operator.call(`/shops/acme/reviews?${filter}`);
const listed = async (filter) => (await list(filter)).items.map(({ question }) => question);
const turns = async (of = shopper) =>
  (await operator.call(`/conversations/${of.conversationId}/turns`)).turns;
const timeline = async (of = shopper) => operator.call(`/turns/${(await turns(of)).at(-1).id}`);
const rate = ({ id }, rating) =>
  shopper.request(`${shopper.path}/messages/${id}/rating`, { method: "PUT", body: { rating } });
const replyTo = async (text, of = shopper) => (await of.ask(text)).at(-1).message;

/** The shopper's turns, once the rules and the judge are through with them. */
async function evaluated() {
  await eventually(async () => {
    const waiting = await query(`
      select from evaluations where due_at is not null
      union all select from judgements where status = 'pending'`);
    expect(waiting).toHaveLength(0);
  });
  return turns();
}

describe("the evaluator", () => {
  test("a failed rule scores 0 and alerts, a low score is queued, and nonsense stays unscored", async () => {
    await configure({ judgePercent: 100, phrases: [{ type: "must_not_say", phrase: "miracle" }] });
    const answers = {
      good: scoring(70)(),
      poor: scoring(69)(),
      prose: { text: "About 50, I would say." },
      beyond: scoring(150)(),
      down: { error: { status: 500 } },
    };
    judge.play(({ body }) => answers[JSON.parse(body.messages[1].content).question]);
    model.play(({ body }) => ({
      text: body.messages.at(-1).content === "rule" ? "A miracle." : "Yes.",
    }));
    for (const question of [...Object.keys(answers), "rule"]) await shopper.ask(question);
    const before = await shopper.conversation();

    const scores = (await evaluated()).map(({ evaluation }) => evaluation.score);
    expect(scores).toEqual([70, 69, null, null, null, 0]);
    expect(await shopper.conversation()).toEqual(before);
    expect(await list("view=alerts")).toMatchObject({
      counts: { alerts: 1, queue: 1 },
      items: [{ evaluation: { failures: [{ rule: "must_not_say", details: ["miracle"] }] } }],
    });
    expect((await list()).items).toMatchObject([
      {
        question: "poor",
        review: { reasons: ["low_score"] },
        evaluation: { judgement: { reason: "Vague." } },
      },
    ]);
    const billed = await query(
      "select cost::float8 from model_calls where channel = 'judge' and not estimated",
    );
    expect(billed).toEqual(Array(4).fill({ cost: 0.00011 }));
  });

  test("the judge stops at its cap, which spares a share for thumbs-down and not the shop's own", async () => {
    await configure({ judgePercent: 100, judgeDailyTokens: 20_000 });
    await query(
      "insert into spend_counters values ((now() at time zone 'UTC')::date, 'acme', 'judge', 16000)",
    );
    const reply = await replyTo("oat");
    expect((await evaluated())[0].evaluation).toMatchObject({
      score: null,
      judgement: { status: "capped" },
    });
    expect(judge.requests).toHaveLength(0);

    await rate(reply, "down");
    expect((await evaluated())[0].evaluation.score).toBe(90);
    expect(await query("select spender, tokens::int from spend_counters order by 1")).toEqual([
      { spender: "judge", tokens: 16_110 },
      { spender: "shop", tokens: 330 },
    ]);
  });

  test("a thumbs-down is judged once and stays in the queue when withdrawn, until it is taught", async () => {
    const reply = await replyTo("oat");
    for (const rating of ["down", null, "down", null]) await rate(reply, rating);
    await evaluated();
    expect(judge.requests).toHaveLength(1);
    expect((await list()).items).toMatchObject([
      { replyId: reply.id, rating: null, review: { reasons: ["thumbs_down"] } },
    ]);

    const { id } = await operator.call(`/messages/${reply.id}/corrections`, { note: "Be warmer." });
    expect(await listed()).toEqual(["oat"]);
    await operator.call(`/corrections/${id}/confirm`, { text: "Gladly: here is one." });
    expect(await listed()).toEqual([]);
    expect((await list("view=closed")).items[0].review.state).toBe("taught");
  });

  test("the judge is not told a fact that the shopper has removed", async () => {
    const reply = await replyTo("I am allergic to sesame.");
    const { facts } = await (await shopper.request("/v1/me/profile")).json();
    await shopper.request(`/v1/me/profile/${facts[0].id}`, { method: "DELETE", body: {} });
    await rate(reply, "down");
    await evaluated();
    const [, material] = judge.requests[0].body.messages;
    expect(material.content).toContain("allergic to [removed]");
    expect(material.content).not.toContain("sesame");
  });

  test("an unanswered question is queued with its searches; a request for a person and a test are not", async () => {
    const tester = await Shopper.arrive(server.url, "acme");
    await query("update conversations set kind = 'test' where id = $1", [tester.conversationId]);
    model.play(adviser("We do not sell those."));
    await shopper.ask("kayak");
    await rate(await replyTo("canoe", tester), "down");
    model.play([
      { calls: [{ name: "offer_person", arguments: {} }] },
      { text: "I cannot answer for them: press the button." },
    ]);
    await shopper.ask("I want to talk to a person");

    await evaluated();
    expect((await list()).items).toMatchObject([{ question: "kayak", queries: ["kayak"] }]);
    expect(await query("select question, queries, lacking from unanswered")).toEqual([
      { question: "kayak", queries: ["kayak"], lacking: "product" },
    ]);
    expect((await turns(tester))[0].evaluation).toBeNull();
  });

  test("the queue pages, filters and dismisses, and a new reason brings a turn back", async () => {
    model.play(() => ({ text: "I don't know." }));
    const replies = [];
    for (const question of ["a", "b", "c"]) replies.push(await replyTo(question));
    const [first] = await evaluated();
    const page = await list("limit=2");
    const rest = await list(`limit=2&after=${page.next}`);
    expect([...page.items, ...rest.items].map(({ question }) => question).sort()).toEqual([
      "a",
      "b",
      "c",
    ]);
    expect(rest.next).toBeNull();

    await put(`/turns/${first.id}/review`, { state: "dismissed" });
    expect(await listed("view=closed")).toEqual(["a"]);
    await rate(replies[0], "down");
    expect(await listed("reason=thumbs_down")).toEqual(["a"]);

    const seen = { view: "queue", through: page.items[0].review.openedAt };
    expect(await operator.call("/shops/acme/reviews/dismiss", seen)).toEqual({ dismissed: 2 });
    expect(await listed()).toEqual(["a"]);
    expect((await operator.request("/shops/acme/reviews?after=x")).status).toBe(400);
  });

  test("a hanging judge delays no reply, and work that a crash cut off is done afterwards", async () => {
    await configure({ judgePercent: 100 });
    judge.play(() => FOREVER);
    await shopper.ask("oat");
    await eventually(() => expect(judge.requests).toHaveLength(1));
    expect((await replyTo("bean")).text).toBe("Here is one.");
    model.play(() => FOREVER);
    await shopper.send("bar");
    await server.kill();

    judge.play(scoring(40));
    await server.restart();
    // The dead instance's leases run out.
    await query(
      "update judgements set due_at = now(); update evaluations set due_at = now() where due_at > now()",
    );
    expect((await evaluated()).map(({ evaluation }) => evaluation)).toMatchObject([
      { score: 40 },
      { score: 40 },
      { score: 0, failures: [{ rule: "turn_failed", details: ["turn_interrupted"] }] },
    ]);
  });

  test("an outage sends five webhooks and then a count, once each from two instances, with no text", async () => {
    const receiver = await startReceiver();
    const second = await startAskshelf({ env, installation: server.installation });
    onTestFinished(() => Promise.all([receiver.close(), second.stop()]));
    await query("delete from alert_hours");
    await server.installation.succeed(
      ["webhook", "add", `${receiver.url}/hook`, "--shop", "acme"],
      env,
    );
    await configure({ phrases: [{ type: "must_not_say", phrase: "here is" }] });
    await Promise.all(
      Array.from({ length: 30 }, async (_, n) =>
        (await Shopper.arrive((n % 2 ? server : second).url, "acme")).ask("oat"),
      ),
    );
    await evaluated();
    await query("update alert_hours set ends_at = now()");
    await eventually(async () =>
      expect(await query("select from alert_hours union all select from outbox")).toEqual([]),
    );

    const bodies = receiver.at("/hook").map(({ body }) => body);
    const turnId = expect.any(String);
    expect(bodies.map((body) => JSON.parse(body))).toMatchObject([
      ...Array(5).fill({ type: "review.alert", data: { turnId, rules: ["must_not_say"] } }),
      { type: "review.more_alerts", data: { count: 25 } },
    ]);
    expect(bodies.join()).not.toMatch(/oat|here is/i);
    expect((await list()).counts.alerts).toBe(30);
    await query("delete from webhooks");
  });

  test("doctor tells a judge that scores from one that does not", async () => {
    model.play(() => ({ calls: [{ name: "search_products", arguments: { query: "tea" } }] }));
    expect(await server.installation.succeed(["doctor"], env)).toMatch(/ok +judge/);
    judge.play(() => ({ text: "Fine." }));
    expect((await server.installation.run(["doctor"], env)).stdout).toMatch(
      /FAIL +judge.*no usable score/,
    );
  });
});

describe("the step log", () => {
  const callsOf = ({ id, steps }) =>
    Promise.all(
      steps.flatMap(({ call }) => (call ? operator.call(`/turns/${id}/calls/${call}`) : [])),
    );
  const contents = ({ messages }) => messages.map(({ role, content }) => [role, content ?? ""]);

  test("it shows each step, and each call's input as the model got it, stored once", async () => {
    await shopper.ask("bean");
    const calls = [
      { name: "search_products", arguments: { query: "oat" } },
      { name: "read_product", arguments: "{broken" },
    ];
    model.play([{ calls }, ...Array(3).fill({ text: "Oat bar costs $1." })]);
    await shopper.ask("How much is the oat one?");
    await evaluated();

    const log = await timeline();
    const heldBack = [{ type: "model" }, { type: "finding", kind: "price" }];
    expect(log.steps).toMatchObject([
      { type: "context", layer: "full", share: expect.any(Number) },
      { type: "model", model: "test-model", purpose: "reply", usage: { inputTokens: 100 } },
      { type: "tool", arguments: '{"query":"oat"}', result: { products: [{ id: "oat" }] } },
      { type: "tool", arguments: "{broken", errorCode: "TOOL_INVALID_PARAM" },
      ...heldBack,
      ...heldBack,
      ...heldBack,
      { type: "gave_up" },
    ]);
    const offsets = log.steps.map(({ offset }) => offset);
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    expect(offsets.at(-1)).toBeLessThanOrEqual(log.milliseconds);
    expect(log).toMatchObject({ guideVersion: 0, review: { reasons: ["fact_check_exhausted"] } });

    const stored = await callsOf(log);
    expect(stored.map(contents)).toEqual(model.requests.map(({ body }) => contents(body)));
    expect(stored[1].output.content).toContain("$1");
    const [row] = await query(
      "select calls, steps::text from turn_inputs join turns on id = turn_id where id = $1",
      [log.id],
    );
    expect(row.calls.match(/How much is the oat one/g)).toHaveLength(1);
    expect(row.calls + row.steps).not.toContain("AI product adviser");
    expect(await query("select from prompts")).toHaveLength(1);
  });

  test("a later turn's input holds the earlier ones, which are not stored again", async () => {
    const search = { calls: [{ name: "search_products", arguments: { query: "oat" } }] };
    for (const text of ["A first reply.", "A second reply.", "A third reply."]) {
      model.play([search, { text }]);
      await shopper.ask("Any oat bars?");
    }
    const log = await timeline();
    const stored = (await callsOf(log)).map(contents);
    expect(stored).toEqual(model.requests.map(({ body }) => contents(body)));
    expect(stored[0].flat()).toContain("A first reply.");
    const [{ calls }] = await query("select calls from turn_inputs where turn_id = $1", [log.id]);
    expect(calls.match(/A \w+ reply/g)).toEqual(["A third reply"]);
  });

  test("a summary's call is in it, with the layer that it wrote", async () => {
    model.play(() => ({ text: "Noted." }));
    let log;
    for (let turn = 0; !log?.steps.some(({ purpose }) => purpose === "summary"); turn++) {
      expect(turn).toBeLessThan(60);
      await shopper.ask(`Note ${turn}: ${"some words about bars ".repeat(40)}`);
      log = await timeline();
    }
    expect(log.steps.map(({ type }) => type)).toEqual(["context", "model", "layer", "model"]);
    expect(log.steps[0].share).toBeGreaterThanOrEqual(0.7);
    const sent = [model.asides.at(-1), model.requests.at(-1)];
    expect((await callsOf(log)).map(contents)).toEqual(sent.map(({ body }) => contents(body)));
  });

  test("inputs expire unless the turn is corrected, flagged or escalated, and erasure takes all", async () => {
    const arrive = () => Shopper.arrive(server.url, "acme");
    const [corrected, flagged, escalated] = [await arrive(), await arrive(), await arrive()];
    await shopper.ask("oat");
    const { id } = await replyTo("oat", corrected);
    await operator.call(`/messages/${id}/corrections`, { note: "Be warmer." });
    await flagged.ask("kayak");
    await operator.call(`/turns/${(await timeline(flagged)).id}/flag`, { note: "Odd." });
    model.play(() => FOREVER);
    const cutOff = escalated.ask("oat");
    await eventually(() => expect(model.requests).toHaveLength(1));
    await escalated.request(`${escalated.path}/handoff`, { body: {} });
    await cutOff;

    const fresh = await timeline();
    const hours = (Date.parse(fresh.fullInputs.expiresAt) - Date.now()) / 3_600_000;
    expect(hours).toBeCloseTo(24, 1);
    await query("update turn_inputs set expires_at = now()");
    await eventually(async () =>
      expect(await query("select from turn_inputs where expires_at is not null")).toEqual([]),
    );

    const expired = await timeline();
    expect(expired.fullInputs).toEqual({ state: "expired" });
    expect(expired.steps).toEqual(fresh.steps.map(({ call: _, ...step }) => step));
    expect((await operator.request(`/turns/${expired.id}/calls/1`)).status).toBe(404);
    for (const [reason, who] of Object.entries({ corrected, flagged, escalated })) {
      const log = await timeline(who);
      expect(log.fullInputs).toEqual({ state: "kept", reasons: [reason] });
      expect((await callsOf(log))[0].messages[0].content).toContain("AI product adviser");
    }

    for (const who of [shopper, corrected, flagged, escalated])
      await who.request("/v1/me", { method: "DELETE", body: {} });
    for (const table of ["turn_inputs", "evaluations", "judgements", "reviews", "unanswered"]) {
      expect(await query(`select from ${table}`), table).toEqual([]);
    }
  });
});
