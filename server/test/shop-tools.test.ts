import { gzipSync } from "node:zlib";
import {
  addStaff,
  freePort,
  Shopper,
  Staffer,
  signerFor,
  startAskshelf,
  startProvider,
} from "@askshelf/testkit";
import { Validator } from "@seriousme/openapi-schema-validator";
import iconv from "iconv-lite";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { codeOf, eventually } from "./desk.ts";
import { cancelOrder, orderStatus, sendJson, startToolService } from "./tool-service.ts";

const TOOLS = "/shops/acme/tools";
const env = { ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "127.0.0.1" };

let provider, service, server, owner, sign;
beforeAll(async () => {
  [provider, service] = await Promise.all([startProvider(), startToolService()]);
  server = await startAskshelf({ env: { ...provider.env, ...env } });
  await server.addShop("acme", { csv: "id,title,price\ntea,Tea,4\n" });
  owner = new Staffer(server.url, await addStaff(server, "owner", "acme", "owner"));
  sign = signerFor((await owner.call("/shops/acme/identity-secrets", {})).secret, "acme");
  for (const contract of [orderStatus, cancelOrder]) {
    const { name, secret } = await owner.call(TOOLS, contract(`${service.url}/orders`));
    service.secrets[name] = secret;
  }
});
beforeEach(() => {
  service.calls.length = 0;
  service.answer = undefined;
});
afterAll(() => Promise.all([provider.close(), service.close(), server.stop()]));

async function customer(subject) {
  const shopper = new Shopper(server.url);
  const body = { identity: await sign(subject, { tier: 3 }) };
  shopper.token = (await (await shopper.request("/v1/shops/acme/visitors", { body })).json()).token;
  await shopper.startAnother();
  return shopper;
}

/** A turn whose model makes these calls. Returns the reply, and the results that the model saw. */
async function turn(shopper, calls, question = "About my order") {
  provider.play([
    { calls: calls.map(([name, input = {}]) => ({ name, arguments: input })) },
    { text: "I see." },
  ]);
  const { message } = (await shopper.ask(question)).at(-1);
  const seen = provider.requests.at(-1).body.messages.slice(-calls.length);
  return { message, results: seen.map(({ content }) => JSON.parse(content)) };
}

/** Whether the fact check lets the model say this after that call. */
async function maySay(shopper, [name, input = {}], text) {
  provider.play([{ calls: [{ name, arguments: input }] }, { text }, { text: "I see." }]);
  return (await shopper.ask("About my order")).at(-1).message.text === text;
}

async function change(contract, fields) {
  const { name, ...body } = { ...contract(`${service.url}/orders`), ...fields };
  const { secret } = await owner.call(`${TOOLS}/${name}`, body, { method: "PUT" });
  if (secret) service.secrets[name] = secret;
}

const ANN = { issuer: "shop", subject: "ann", claims: {} };
const tryStatus = (input = {}) => owner.call(`${TOOLS}/order_status/try`, { input, identity: ANN });

describe("a tool that reads", () => {
  test("gets the token's identity, and the model gets nothing of another customer", async () => {
    const { results } = await turn(await customer("ann"), [
      ["order_status"],
      ["order_status", { number: "B2" }],
      ["order_status", { customer_id: "bo" }],
      ["order_status", { identity: { issuer: "shop", subject: "bo", claims: {} } }],
    ]);
    expect(results).toEqual([
      { orders: [{ number: "A1", status: "shipped" }] },
      { orders: [] },
      { error: { code: "TOOL_INVALID_PARAM", message: expect.stringContaining("customer_id") } },
      { error: { code: "TOOL_INVALID_PARAM", message: expect.stringContaining("identity") } },
    ]);
    const identity = { ...ANN, claims: { tier: 3 } };
    expect(service.calls).toMatchObject([{ identity }, { identity }]);
    const sent = JSON.stringify(provider.requests.map(({ body }) => body));
    for (const hidden of [
      "held-at-customs",
      "secret-margin",
      "whsec_",
      service.url,
      "取消订单",
      '"purpose"',
    ]) {
      expect(sent).not.toContain(hidden);
    }
  });

  test("gives facts that a reply may state", async () => {
    const ann = await customer("ann");
    expect(await maySay(ann, ["order_status"], "Your order has shipped.")).toBe(true);
    expect(await maySay(ann, ["order_status"], "Your order has been cancelled.")).toBe(false);
  });

  test("is not called for a signed-out shopper, nor is a change proposed", async () => {
    const { message, results } = await turn(await Shopper.arrive(server.url, "acme"), [
      ["order_status"],
      ["cancel_order", { number: "A1" }],
    ]);
    expect(results.map(({ error }) => error.code)).toEqual(Array(2).fill("TOOL_PERMISSION_DENIED"));
    expect(message.proposalId).toBeUndefined();
    expect(service.calls).toEqual([]);
  });

  test.each([
    [503, {}, 3, "TOOL_FAILED", "tracking email"],
    [404, { message: "Route not found" }, 1, "TOOL_FAILED", "tracking email"],
    [409, { refusal: "That order is archived." }, 1, "TOOL_REFUSED", "That order is archived."],
    [200, { orders: "none" }, 1, "TOOL_INVALID_RESULT", "tracking email"],
  ])("answering %i %j is called %i times", async (status, body, times, code, words) => {
    service.answer = (response) => sendJson(response, body, status);
    const { results } = await turn(await customer("ann"), [["order_status"]]);
    expect(results).toEqual([{ error: { code, message: expect.stringContaining(words) } }]);
    expect(service.calls).toHaveLength(times);
    expect(new Set(service.calls.map(({ idempotencyKey }) => idempotencyKey)).size).toBe(1);
  });

  test("takes 20 calls a minute from one shopper", async () => {
    const calls = Array.from({ length: 23 }, (_, place) => [
      "order_status",
      { number: `N${place}` },
    ]);
    const { results } = await turn(await customer("busy"), calls);
    expect(service.calls).toHaveLength(20);
    expect(results.filter(({ error }) => error?.code === "TOOL_RATE_LIMITED")).toHaveLength(3);
  });

  const gzipped = (text) => (response) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(text));
  test.each([
    ["larger than 100 kB", (response) => response.write(" ".repeat(200_000))],
    ["larger than 100 kB", gzipped(" ".repeat(5_000_000))],
    ["not JSON", (response) => response.end("<html>")],
    ["orders.0.status: must be string", gzipped('{"orders": [{"status": 1}]}')],
    ["redirects are not followed", (response) => response.writeHead(307, { location: "/x" }).end()],
  ])("fails with the cause: %s", async (cause, answer) => {
    service.answer = answer;
    expect(await tryStatus()).toMatchObject({ ok: false, reason: expect.stringContaining(cause) });
    expect(service.calls).toHaveLength(1);
  });

  test("gives up on an answer that never ends", async () => {
    await change(orderStatus, { timeoutMs: 100 });
    service.answer = (response) => response.write("{");
    expect((await tryStatus()).reason).toBe("No answer in 0.1 seconds.");
    await change(orderStatus);
  });

  test("matches a pattern that would backtrack for years", async () => {
    expect((await tryStatus({ number: `${"a".repeat(500)}!` })).reason).toContain("must match");
  });

  test("signs with the old secret too after a rotation", async () => {
    const { secret } = await owner.call(`${TOOLS}/order_status/secret`, {});
    expect(secret).not.toBe(service.secrets.order_status);
    expect((await tryStatus()).ok).toBe(true);
    service.secrets.order_status = secret;
    expect((await tryStatus()).ok).toBe(true);
    expect(JSON.stringify(await owner.call(TOOLS))).not.toContain("whsec_");
  });
});

describe("a tool that changes something", () => {
  async function propose(subject, question) {
    const shopper = await customer(subject);
    const { message, results } = await turn(
      shopper,
      [["cancel_order", { number: "A1" }]],
      question,
    );
    const path = `/v1/proposals/${message.proposalId}`;
    return {
      shopper,
      path,
      results,
      id: message.proposalId,
      read: async (query = "") => (await shopper.request(path + query)).json(),
      press: async (confirm = true, by = shopper) =>
        (await (await by.request(path, { body: { confirm } })).json()).status,
      notices: async () =>
        (await shopper.conversation()).messages.flatMap(({ role, text }) =>
          role === "system" ? text : [],
        ),
      async isInReview() {
        const { items } = await owner.call("/shops/acme/reviews?view=alerts&reason=tool_failed");
        return JSON.stringify(items).includes(shopper.conversationId);
      },
    };
  }

  test("runs only at its own shopper's press, and a later turn can read the outcome", async () => {
    const { shopper, path, id, results, read, press, notices } = await propose(
      "cy",
      "请帮我处理一下",
    );
    expect(results[0].note).toContain("Nothing has happened yet");
    expect(await read("?locale=zh")).toEqual({
      id,
      title: "取消订单",
      details: [{ name: "订单号", value: "A1" }],
      status: "open",
    });
    for (const other of [await customer("bo"), await Shopper.arrive(server.url, "acme")]) {
      expect(await codeOf(await other.request(path))).toBe("not_found");
      expect(await codeOf(await other.request(path, { body: { confirm: true } }))).toBe(
        "not_found",
      );
    }
    expect(service.calls).toEqual([]);

    expect([await press(), await press(), await press(false)]).toEqual(["done", "done", "done"]);
    expect(service.calls).toMatchObject([
      {
        input: { number: "A1" },
        identity: { subject: "cy" },
        locale: "zh",
        headers: { "idempotency-key": id },
      },
    ]);
    expect(await notices()).toEqual(["已完成：取消订单（A1）。"]);
    const later = await turn(shopper, [["read_changes"]]);
    expect(later.results[0].changes).toMatchObject([
      { status: "done", answer: { refund: "R-77" } },
    ]);

    const { conversations } = await (await shopper.request("/v1/me/export")).json();
    expect(conversations[0].proposals).toMatchObject([
      { id, input: { number: "A1" }, status: "done" },
    ]);
    await shopper.request("/v1/me", { method: "DELETE" });
    expect(await server.installation.query("select from proposals where id = $1", [id])).toEqual(
      [],
    );
  });

  test("may be called done only once it is", async () => {
    const claim = "Your order has been cancelled.";
    const refused = await propose("hal");
    service.answer = (response) => sendJson(response, { refusal: "It cannot be cancelled." }, 409);
    await refused.press();
    expect(await maySay(refused.shopper, ["read_changes"], claim)).toBe(false);
    expect(await maySay(refused.shopper, ["cancel_order", { number: "A1" }], claim)).toBe(false);

    const { shopper, press } = await propose("hal");
    expect(await maySay(shopper, ["read_changes"], claim)).toBe(false);
    service.answer = (response) => response.writeHead(204).end();
    await press();
    expect(await maySay(shopper, ["read_changes"], claim)).toBe(true);
  });

  test("is void once declined, expired, offered again, changed or removed", async () => {
    const declined = await propose("di");
    expect([await declined.press(false), await declined.press()]).toEqual(["declined", "declined"]);

    const late = await propose("di");
    await server.installation.query("update proposals set due_at = now() where id = $1", [late.id]);
    expect(await late.press()).toBe("expired");

    const repeated = await propose("di");
    await turn(repeated.shopper, [["cancel_order", { number: "A1" }]]);
    expect(await repeated.press()).toBe("expired");

    const changed = await propose("di");
    await change(cancelOrder);
    expect((await changed.read()).status).toBe("open");
    await change(cancelOrder, { description: "Cancel it for a fee." });
    expect(await changed.press()).toBe("expired");

    const removed = await propose("di");
    await owner.call(`${TOOLS}/cancel_order`, {}, { method: "DELETE" });
    await change(cancelOrder, { description: "Cancel it for a fee." });
    expect(await removed.press()).toBe("expired");
    expect(service.calls).toEqual([]);
  });

  test.each([
    [
      "failed",
      (response) => sendJson(response, { refusal: "It has left." }, 409),
      "(A1). It has left.",
    ],
    ["unknown", (response) => sendJson(response, {}, 500), "could not tell"],
    ["unknown", (response) => response.destroy(), "could not tell"],
  ])("ends as %s, is not sent again, and goes to review", async (status, answer, words) => {
    const { press, notices, isInReview } = await propose("ed");
    service.answer = answer;
    expect([await press(), await press()]).toEqual([status, status]);
    expect(service.calls).toHaveLength(1);
    expect(await notices()).toEqual([expect.stringContaining(words)]);
    expect(await isInReview()).toBe(true);
  });

  test("has plainly failed if no connection was made", async () => {
    await change(cancelOrder, { url: `http://127.0.0.1:${await freePort()}/` });
    expect(await (await propose("flo")).press()).toBe("failed");
  });

  test("is sent again, under one key, if its contract says that is safe", async () => {
    await change(cancelOrder, { idempotent: true });
    const { id, press } = await propose("flo");
    service.answer = (response) => sendJson(response, {}, service.calls.length === 1 ? 500 : 200);
    expect(await press()).toBe("done");
    expect(service.calls.map(({ idempotencyKey }) => idempotencyKey)).toEqual([id, id]);
    await change(cancelOrder);
  });

  test("runs once on two instances, and is unknown after a crash in mid-call", async () => {
    const { installation } = server;
    const second = await startAskshelf({ installation, env });
    const there = ({ shopper }) => Object.assign(new Shopper(second.url), { token: shopper.token });

    const raced = await propose("gus");
    const presses = [raced.shopper, there(raced), raced.shopper, there(raced)];
    expect(await Promise.all(presses.map((by) => raced.press(true, by)))).toEqual(
      Array(4).fill("done"),
    );
    expect(service.calls).toHaveLength(1);
    expect(await raced.notices()).toEqual(["Done: Cancel order (A1)."]);

    const crashed = await propose("gus");
    service.answer = () => {};
    const lost = crashed.press(true, there(crashed)).catch(() => "lost");
    await eventually(() => expect(service.calls).toHaveLength(2));
    await second.kill("SIGKILL");
    expect([await lost, await crashed.press()]).toEqual(["lost", "unknown"]);
    expect(service.calls).toHaveLength(2);
    expect(await crashed.isInReview()).toBe(true);
  });
});

describe("a contract", () => {
  const taking = (properties) => ({ parameters: { type: "object", properties } });
  const text = { type: "string" };

  test.each([
    [{ name: "search_products" }, "adviser's own tools"],
    [{ name: "open_case" }, "adviser's own tools"],
    [{ name: "order_status" }, "already has a tool"],
    [taking({ customerId: text }), "parameters.customerId: looks like the shopper's identity"],
    [taking({ email: text }), "identity"],
    [taking({ n: { $ref: "#" } }), "parameters.n.$ref: is not supported"],
    [taking({ n: { type: "text" } }), "properties.n.type must be"],
    [taking({ n: { ...text, pattern: "(?=a)" } }), "parameters: "],
    [taking({ n: { ...text, pattern: "a{900}b{900}" } }), "repeats too much"],
    [{ parameters: { type: "object", properties: {}, required: ["n"] } }, '"n" is not defined'],
    [
      { response: { type: "object", properties: { all: { type: "object" } } } },
      "response.all.properties",
    ],
    [{ response: undefined }, "declare the fields"],
    [{ changes: undefined }, "must be true if a call changes anything"],
    [{ changes: true, retries: 1 }, "only if idempotent"],
  ])("with %j is refused", async (fields, cause) => {
    const contract = { ...orderStatus(service.url), name: "other", purpose: undefined, ...fields };
    const { error } = await (await owner.request(TOOLS, contract)).json();
    expect(error.message).toContain(cause);
  });

  test("is valid OpenAPI, also when tools share a URL", async () => {
    const document = await owner.call(`${TOOLS}/openapi`);
    expect(await new Validator().validate(document)).toEqual({ valid: true });
    const bodies = Object.values(document.paths).map(
      ({ post }) => post.requestBody.content["application/json"].schema.properties,
    );
    expect(bodies).toMatchObject([
      { tool: { const: "cancel_order" }, input: { required: ["number"] } },
      { tool: { const: "order_status" }, identity: { required: ["issuer", "subject", "claims"] } },
    ]);
  });

  test("reaches a private address only where the settings allow it", async () => {
    const contract = { ...orderStatus(service.url), name: "more", purpose: undefined };
    const file = await server.installation.write("more.yaml", stringify(contract));
    const run = (args, settings) =>
      server.installation.run(["tool", ...args, "--shop", "acme"], settings);
    const [added, tried] = await Promise.all([
      run(["add", file]),
      run(["try", "order_status", "--as", "ann"]),
    ]);
    for (const refused of [added, tried]) expect(refused.stderr).toContain("private address");
    expect(service.calls).toEqual([]);

    service.secrets.more = (await run(["add", file], env)).stdout.trim();
    const { stdout } = await run(["try", "more", "--as", "ann"], env);
    expect(JSON.parse(stdout)).toEqual({ orders: [{ number: "A1", status: "shipped" }] });
  });

  test("is read from UTF-16 with any line ends, and is never stored garbled", async () => {
    const contract = { ...orderStatus(service.url), name: "saved", title: "查询订单状态" };
    const yaml = stringify({ ...contract, purpose: undefined }).replaceAll("\n", "\r");
    const add = async (encoding) => {
      const file = await server.installation.write(encoding, iconv.encode(yaml, encoding));
      return server.installation.run(["tool", "add", file, "--shop", "acme"], env);
    };
    const [refused] = await Promise.all([add("gbk"), add("utf-16")]);
    expect(refused.stderr).toContain("gbk is not UTF-8 text");
    expect(JSON.stringify(await owner.call(TOOLS))).toContain('"title":"查询订单状态"');
  });

  test("is refused past the shop's twelfth", async () => {
    const add = (_, place) =>
      owner.request(TOOLS, { ...orderStatus(service.url), name: `t${place}`, purpose: undefined });
    const answers = await Promise.all(Array.from({ length: 12 }, add));
    expect(answers.map(({ status }) => status)).toContain(413);
    expect((await owner.call(TOOLS)).tools).toHaveLength(12);
  });
});
