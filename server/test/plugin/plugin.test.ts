import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  addStaff,
  describeBrowser,
  eventsOf,
  Installation,
  launchBrowser,
  PASSWORD,
  readUntil,
  Shopper,
  Staffer,
  servePage,
  signerFor,
  startProvider,
} from "@askshelf/testkit";
import Fastify from "fastify";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { seedShop } from "../../../packages/testkit/src/seed-shop.ts";
import askshelf, {
  defineAction,
  defineCondition,
  defineTool,
  ToolRefusal,
} from "../../src/index.ts";
import { codeOf, eventually } from "../desk.ts";
import { opinionatedHost } from "./host.ts";

const runs = [];
const parcel = defineTool({
  name: "parcel",
  title: "Parcel",
  description: "Where a parcel is.",
  changes: false,
  timeoutMs: 10_000,
  retries: 0,
  input: z.object({ order: z.string() }),
  output: z.object({ status: z.string(), fee: z.string() }),
  run({ order }, { identity }) {
    if (order === "slow") return new Promise(() => {});
    if (order === "broken") throw new Error("The password is hunter2.");
    if (order === "other") throw new ToolRefusal("That is not your order.");
    return { status: `lost for ${identity.subject}`, fee: "$73.19", internal: "hidden" };
  },
});
/** A call's time includes a write to the database, so only a call that is to time out has so little. */
const hasty = defineTool({ ...parcel, name: "hasty", timeoutMs: 300 });
const refund = defineTool({
  ...parcel,
  name: "refund",
  changes: true,
  shops: ["acme"],
  input: z.object({ order: z.string().meta({ label: "Order number" }) }),
  output: z.object({}),
  run: (input, { identity, shop }) => runs.push({ ...input, identity, shop }) && {},
});
const isOrder = defineCondition({
  name: "is_order",
  title: "The order is",
  parameters: z.strictObject({ order: z.string().meta({ label: "Order" }) }),
  holds: ({ order }, { reference }) => reference === order,
});
const note = defineAction({
  name: "note",
  title: "Note it",
  parameters: z.strictObject({ text: z.string() }),
  run: async ({ text }, attempt) => runs.push({ text, results: attempt.case.results }),
});
const contract = {
  title: "Stock",
  description: "Stock.",
  url: "http://127.0.0.1:1",
  changes: true,
};

let installation, provider, page, settings, app, origin, url, owner, sign;
beforeAll(async () => {
  [installation, provider] = await Promise.all([Installation.create(), startProvider()]);
  page = await servePage(() => `<script src="${url}/widget.js" data-shop="acme" async></script>`);
  settings = {
    ...provider.env,
    DATABASE_URL: "",
    ASKSHELF_PUBLIC_URL: "",
    ASKSHELF_DATA_DIR: installation.dataDir,
    ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "127.0.0.1",
    ASKSHELF_LOG_LEVEL: "silent",
  };
  app = await opinionatedHost(installation.folder);
  const extensions = { tools: [parcel, refund, hasty], conditions: [isOrder], actions: [note] };
  await app.register(askshelf, { prefix: "/help/desk", settings, ...extensions });
  origin = await app.listen({ host: "127.0.0.1", port: 0 });
  url = `${origin}/help/desk`;
  await seedShop(installation, "acme", { origin: page.url, csv: "id,title,price\ntea,Tea,4" });
  await seedShop(installation, "rival");
  owner = new Staffer(url, await addStaff({ installation, url }, "owner", "acme", "owner"));
  sign = signerFor((await owner.call("/shops/acme/identity-secrets", {})).secret, "acme");
});
afterAll(async () => {
  await Promise.all([app.close(), provider.close(), page.close()]);
  await installation.remove();
});

async function customer(subject) {
  const shopper = new Shopper(url);
  const body = { identity: await sign(subject) };
  shopper.token = (await (await shopper.request("/v1/shops/acme/visitors", { body })).json()).token;
  await shopper.startAnother();
  return shopper;
}

/** A turn whose model calls a tool for each order, and then says `text`. */
async function turn(shopper, name, orders, text = "I see.") {
  const calls = orders.map((order) => ({ name, arguments: { order } }));
  provider.play([{ calls }, { text }, { text: "I see." }]);
  const { message } = (await shopper.ask("About my order")).at(-1);
  const { messages, tools } = provider.requests.at(-1).body;
  const results = messages.filter(({ role }) => role === "tool").slice(-calls.length);
  return {
    message,
    results: results.map(({ content }) => JSON.parse(content)),
    offered: tools.map((tool) => tool.function.name),
  };
}

describe("in a host", () => {
  test("the host's routes keep their own hooks, errors, schemas and CORS", async () => {
    const response = await fetch(`${origin}/own?n=1`, { headers: { origin: page.url } });
    expect(await response.json()).toEqual({ data: { n: 1, caller: "the host's" } });
    expect(response.headers.get("access-control-allow-origin")).toBe("https://admin.example");
    expect(response.headers.has("x-request-id")).toBe(false);
    expect((await fetch(`${origin}/own?n=one`)).status).toBe(418);
    expect(await (await fetch(`${origin}/widget.js`)).text()).toBe("The host has no such page.");
    expect(Object.keys(app.swagger().paths)).toEqual(["/own"]);
  });

  test("its routes keep theirs", async () => {
    expect(await (await fetch(`${url}/livez`)).json()).toEqual({ ok: true });
    expect(await codeOf(await fetch(`${url}/nothing`))).toBe("not_found");
    expect(await codeOf(await fetch(`${url}/v1/staff/me`))).toBe("unauthorized");
    const headers = { origin: page.url, "access-control-request-method": "POST" };
    const preflight = await fetch(`${url}/v1/conversations`, { method: "OPTIONS", headers });
    expect(preflight.headers.get("access-control-allow-origin")).toBe(page.url);
    expect(preflight.headers.has("cross-origin-resource-policy")).toBe(false);
  });

  test("links and OpenAPI have the prefix", async () => {
    const file = { method: "PUT", body: "# Returns\n\nWithin 30 days." };
    await owner.call("/shops/acme/documents/returns.md", undefined, file);
    const [document] = (await owner.call("/shops/acme/documents")).documents;
    expect(await (await fetch(document.url)).text()).toContain("Within 30 days.");
    const { servers, paths } = await (await fetch(`${url}/openapi.json`)).json();
    expect([servers, "/v1/conversations" in paths]).toEqual([[{ url: "/help/desk" }], true]);
  });

  test("at the root it takes only its own paths", async () => {
    const host = await opinionatedHost(installation.folder);
    onTestFinished(() => host.close());
    await host.register(askshelf, { settings });
    const visit = await host.inject({
      method: "POST",
      url: "/v1/shops/acme/visitors",
      body: { note: "longer than the host's limit" },
    });
    expect(visit.json()).toEqual({ token: expect.any(String) });
    const headers = { origin: page.url, "access-control-request-method": "GET" };
    const preflight = await host.inject({ method: "OPTIONS", url: "/v1/me/profile", headers });
    expect(preflight.headers["access-control-allow-origin"]).toBe(page.url);
    expect((await host.inject("/console/acme/catalog")).body).toContain("<title>Askshelf");
    expect((await host.inject("/v1/orders")).body).toBe("The host has no such page.");
    expect((await host.inject("/own")).json().data.caller).toBe("the host's");
  });
});

describeBrowser("under a prefix", () => {
  test("the widget, console, inbox and chat page work", async () => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const tab = await browser.newPage({ locale: "en" });
    const astray = [];
    tab.on("response", (response) => {
      const isOurs = response.url().startsWith(`${url}/`) || response.url().startsWith(page.url);
      if (!isOurs || response.status() >= 400) astray.push(response.url());
    });

    provider.play([{ text: "Welcome in." }]);
    await tab.goto(page.url);
    await tab.locator("askshelf-chat button").first().click();
    await tab.getByRole("textbox").fill("Hello");
    await tab.keyboard.press("Enter");
    await tab.getByText("Welcome in.").first().waitFor();

    await tab.goto(`${url}/console`);
    await tab.locator("input[autocomplete=username]").fill("owner");
    await tab.locator("input[type=password]").fill(PASSWORD);
    await tab.keyboard.press("Enter");
    await tab.getByRole("link", { name: "Catalog", exact: true }).click();
    await tab.reload();
    await tab.getByRole("heading", { name: "Catalog", exact: true }).waitFor();
    expect(tab.url()).toContain(`${url}/console/acme/catalog`);

    const listed = tab.waitForResponse(/staff\/shops\/acme\/conversations/);
    await tab.goto(`${url}/inbox`);
    await listed;
    await tab.goto(`${url}/chat/acme`);
    await tab.getByLabel("Username").waitFor();
    expect(astray).toEqual([]);
  });
});

describe("a tool in code", () => {
  test("gets the token's identity, and its declared fields count as facts", async () => {
    const ann = await customer("ann");
    const { message, results } = await turn(ann, "parcel", ["A1"], "The fee is $73.19.");
    expect(results).toEqual([{ status: "lost for ann", fee: "$73.19" }]);
    expect(message.text).toBe("The fee is $73.19.");
    const invented = await turn(ann, "parcel", ["A2"], "The fee is $64.28.");
    expect(invented.message.text).not.toContain("64.28");
  });

  test("can refuse, fail and time out, and only a refusal's words go on", async () => {
    const ann = await customer("ann");
    const { results } = await turn(ann, "parcel", ["other", "broken"]);
    results.push(...(await turn(ann, "hasty", ["slow"])).results);
    const codes = results.map(({ error }) => error.code);
    expect(codes).toEqual(["TOOL_REFUSED", "TOOL_FAILED", "TOOL_TIMEOUT"]);
    expect(JSON.stringify(results)).toContain("not your order");
    expect(JSON.stringify(results)).not.toContain("hunter2");
  });

  test("needs sign-in, and is only in the shops that it names", async () => {
    const { results, offered } = await turn(await Shopper.arrive(url, "rival"), "parcel", ["A1"]);
    expect(results[0].error.code).toBe("TOOL_PERMISSION_DENIED");
    expect([offered.includes("parcel"), offered.includes("refund")]).toEqual([true, false]);
  });

  test("changes nothing until the shopper confirms, and then once", async () => {
    const bo = await customer("bo");
    const { message } = await turn(bo, "refund", ["B7"]);
    const path = `/v1/proposals/${message.proposalId}`;
    expect(await (await bo.request(path)).text()).toContain("Order number");
    expect(runs).toEqual([]);
    for (const _ of [1, 2]) await bo.request(path, { body: { confirm: true } });
    expect(runs.splice(0)).toMatchObject([
      { order: "B7", shop: "acme", identity: { subject: "bo" } },
    ]);
  });
});

test("the editor offers what was added, and a workflow runs it", async () => {
  const registry = await owner.call("/shops/acme/registry");
  expect(registry.tools).toEqual(["parcel", "refund", "hasty"]);
  expect(registry.conditions.at(-1).parameters.properties.order.label).toBe("Order");
  expect(registry.actions.at(-1)).toMatchObject({ name: "note", outside: true });

  const yaml = `
name: lost
title: Lost
initial: checking
review: stuck
states:
  checking:
    label: Checking
    entry: [{ action: call_tool, tool: parcel, input: { order: $reference }, next: checked }]
  stuck: { label: Stuck }
  closed: { label: Closed, final: true, entry: [{ action: note, text: Hello }] }
transitions:
  - { trigger: checked, from: checking, to: closed, when: [{ condition: is_order, order: C3 }] }
  - { trigger: close, from: "*", to: closed, by: [staff] }`;
  await owner.call("/shops/acme/workflows", { yaml });
  const { conversationId } = await customer("cy");
  const opening = { id: randomUUID(), workflow: "lost", reference: "C3" };
  await owner.call(`/conversations/${conversationId}/cases`, opening);
  const results = { parcel: { status: "lost for cy", fee: "$73.19" } };
  await eventually(() => expect(runs).toEqual([{ text: "Hello", results }]));
});

describe("a clash or a bad definition is refused", () => {
  beforeAll(() => owner.call("/shops/acme/tools", { ...contract, name: "stock" }));

  test("when an owner adds a tool", async () => {
    const response = await owner.request("/shops/acme/tools", { ...contract, name: "parcel" });
    expect(await codeOf(response)).toBe("conflict");
  });

  const like = (fields) => ({ tools: [{ ...parcel, ...fields }] });
  test.each([
    [like({ name: "search_products" }), "one of the adviser's own tools"],
    [like({ name: "stock" }), "askshelf tool remove stock --shop acme"],
    [like({ input: z.object({ email: z.string() }) }), "looks like the shopper's identity"],
    [like({ input: z.object({ day: z.coerce.date() }) }), "must parse to plain JSON"],
    [like({ changes: true, retries: 1 }), "only if idempotent"],
    [{ tools: [refund, { ...parcel, name: "refund" }] }, "another tool has it"],
    [{ conditions: [{ ...isOrder, name: "signed_in" }] }, "another condition has it"],
    [{ actions: [note, note] }, "another action has it"],
    [{ actions: [{ ...note, parameters: z.object({ next: z.string() }) }] }, "parameters.next"],
  ])("at the start: %#", async (extensions, fault) => {
    const starting = Fastify().register(askshelf, { settings, ...extensions });
    await expect(starting.ready()).rejects.toThrow(fault);
  });
});

test("closing the host lets a turn finish, and ends the event streams", async () => {
  const shopper = await Shopper.arrive(url, "acme");
  const following = readUntil(eventsOf(await shopper.request(`${shopper.path}/events`)));
  let release;
  provider.play([{ text: ["One moment. ", new Promise((done) => (release = done)), "Done."] }]);
  const events = eventsOf(await shopper.send("Hello"));
  await readUntil(events, ({ type }) => type === "delta");

  const closing = app.close().then(() => "closed");
  expect(await Promise.race([closing, sleep(200, "waiting")])).toBe("waiting");
  release();
  expect((await readUntil(events)).at(-1).message.text).toBe("One moment. Done.");
  // Far below the 72 seconds for which Fastify keeps an idle connection.
  expect(await Promise.race([closing, sleep(30_000, "hung", { ref: false })])).toBe("closed");
  await following;
});
