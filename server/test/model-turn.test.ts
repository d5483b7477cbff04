import { randomUUID } from "node:crypto";
import {
  adviser,
  eventsOf,
  FOREVER,
  readUntil,
  Shopper,
  STILL_WRITING,
  startAskshelf,
  startProvider,
  streamedText,
} from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { connectClient } from "../src/database/database.ts";
import { COST, HEALTH, refusal, titlesOf } from "./catalogs.ts";

let provider, server, shopper;
beforeAll(async () => {
  provider = await startProvider();
  server = await startAskshelf({ env: { ...provider.env, OPENAI_ORG_ID: "someone-elses" } });
  await server.addShop("acme", { csv: HEALTH });
});
beforeEach(async () => {
  shopper = await Shopper.arrive(server.url, "acme");
});
afterAll(async () => {
  await provider.close();
  await server.stop();
});

const modelInput = () => JSON.stringify(provider.requests.map(({ body }) => body));
const isDelta = ({ type }) => type === "delta";

function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

test("the model searches, chooses cards and answers, and sees nothing private", async () => {
  provider.play(adviser("Yes. Try the glycinate."));
  const events = await shopper.ask("Do you have magnesium for sleep?");
  const { message } = events.at(-1);

  expect(message).toMatchObject({ text: "Yes. Try the glycinate.", channel: "production" });
  expect(events.filter(isDelta).length).toBeGreaterThan(1);
  expect(titlesOf(message.cards)).toEqual(["Magnesium Glycinate"]);
  expect(modelInput()).toContain("18.50 USD");
  for (const secret of [COST, "Nightfall", "Laboratory", "pregnancy"]) {
    expect(modelInput()).not.toContain(secret);
  }
  expect(provider.requests[0].headers.authorization).toBe("Bearer test-key");
  expect(provider.requests[0].headers).not.toHaveProperty("openai-organization");
});

test("the model cannot read or show an unpublished product, or another shop's", async () => {
  await server.addShop("other", { csv: "Product ID,Name,Price\ntheirs,Their Tea,4.00\n" });
  const calls = ["draft", "theirs"].flatMap((id) => [
    { name: "read_product", arguments: { id } },
    { name: "show_products", arguments: { ids: [id] } },
  ]);
  provider.play([{ calls }, { text: "No." }]);
  const events = await shopper.ask("Show the draft");

  expect(events.filter(({ status }) => status === "failed")).toHaveLength(4);
  expect(events.at(-1).message.cards).toEqual([]);
  expect(modelInput()).not.toMatch(/Nightfall|Their Tea/);
});

test("later turns get the history, but not the tool results of an older catalog", async () => {
  await server.addShop("changing", { csv: HEALTH });
  shopper = await Shopper.arrive(server.url, "changing");
  provider.play(adviser("Here it is."));
  await shopper.ask("zinc");
  const firstInput = provider.requests.at(-1).body.messages;

  provider.play([{ text: "Sure." }]);
  await shopper.ask("Thanks");
  expect(provider.requests[0].body.messages.slice(0, firstInput.length)).toEqual(firstInput);

  await server.installation.importCsv("changing", HEALTH.replace(`9.00,${COST},yes`, "9.00,,no"));
  provider.play([{ text: "Bye." }]);
  await shopper.ask("Bye");
  const words = provider.requests[0].body.messages.slice(1).map(({ content }) => content);
  const cards = JSON.stringify({ shown: [{ id: "zinc", title: "Zinc Picolinate" }] });
  expect(words).toEqual(["zinc", "", cards, "Here it is.", "Thanks", "Sure.", "Bye"]);
});

test("the turn outlives its connection", async () => {
  const { open, opened } = gate();
  provider.play([{ text: ["First half. And", opened, " the second."] }]);
  const leaving = new AbortController();
  await readUntil(eventsOf(await shopper.send("Hello", undefined, leaving.signal)), isDelta);
  leaving.abort();
  open();

  await expect
    .poll(async () => (await shopper.conversation()).messages[1]?.text, { timeout: 20_000 })
    .toBe("First half. And the second.");
});

test("a message sent many times under one id is stored and answered once", async () => {
  const { open, opened } = gate();
  provider.play([{ text: ["Only ", opened, "once."] }]);
  const id = randomUUID();
  const responses = await Promise.all([1, 2, 3].map(() => shopper.send("Hello", id)));
  open();
  const streams = await Promise.all(responses.map((response) => readUntil(eventsOf(response))));
  streams.push(await shopper.ask("Hello", id.toUpperCase()));

  const { messages } = await shopper.conversation();
  expect(messages).toHaveLength(2);
  expect(provider.requests).toHaveLength(1);
  for (const events of streams) {
    expect(streamedText(events)).toBe("Only once.");
    expect(events.at(-1).message).toEqual(messages[1]);
  }
  expect(await refusal(shopper.send("Other words", id))).toEqual([409, "message_id_reused"]);
});

test("one turn runs at a time", async () => {
  const { open, opened } = gate();
  provider.play([{ text: [opened, "Done."] }]);
  const first = await shopper.send("One");
  expect(await refusal(shopper.send("Two"))).toEqual([409, "turn_in_progress"]);
  open();
  await readUntil(eventsOf(first));
  expect((await shopper.conversation()).messages.map(({ text }) => text)).toEqual(["One", "Done."]);
});

test("of different messages sent at once, one begins a turn and the rest are not stored", async () => {
  provider.play(() => ({ text: [FOREVER] }));
  const responses = await Promise.all(
    Array.from({ length: 12 }, (_, n) => shopper.send(`Hi ${n}`)),
  );
  expect(responses.map(({ status }) => status).sort()).toEqual([200, ...Array(11).fill(409)]);
  expect((await shopper.conversation()).messages).toHaveLength(1);
  await shopper.request(`${shopper.path}/stop`, { body: {} });
  await Promise.all(responses.map((response) => response.text()));
});

test.runIf(process.env.TEST_DATABASE === "postgres")(
  "a reply is stored once another change lets go of its conversation",
  async () => {
    const { open, opened } = gate();
    provider.play([{ text: [opened, "Done."] }]);
    const response = await shopper.send("One");
    const holder = await connectClient({ connectionString: server.installation.env.DATABASE_URL });
    await holder.query("begin; select from conversations for no key update");
    open();
    const blocked = "select from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid))";
    const waits = async () => (await holder.query(blocked)).rows;
    await expect.poll(waits, { timeout: 20_000 }).not.toEqual([]);
    await holder.end();
    expect((await readUntil(eventsOf(response))).at(-1).message.text).toBe("Done.");
  },
);

test("a turn that ends unanswered tells the shopper so, in their language, and can be retried", async () => {
  const id = randomUUID();
  provider.play(() => ({ text: [STILL_WRITING] }));
  const events = eventsOf(await shopper.send("有镁吗", id));
  await expect.poll(() => provider.requests, { timeout: 20_000 }).toHaveLength(1);
  await shopper.request(`${shopper.path}/stop`, { method: "POST", body: {} });
  const error = { code: "turn_stopped", message: expect.stringContaining("已停止") };
  expect((await readUntil(events)).at(-1)).toMatchObject({ type: "error", error });
  expect((await shopper.conversation()).messages).toMatchObject([{ status: "failed", error }]);

  provider.play([{ text: "有的。" }]);
  await shopper.ask("有镁吗", id);
  const { messages } = await shopper.conversation();
  expect(messages).toMatchObject([{ id, status: "answered" }, { text: "有的。" }]);
  expect(messages[0]).not.toHaveProperty("error");
});

test("a second instance follows a turn that the first is running", async () => {
  const second = await startAskshelf({ env: provider.env, installation: server.installation });
  const { open, opened } = gate();
  provider.play([{ text: ["Across. Two", opened, " instances."] }]);
  const id = randomUUID();
  await readUntil(eventsOf(await shopper.send("Hello", id)), isDelta);

  // Starting sweeps for abandoned turns, and must leave a living instance's alone.
  await second.restart();
  shopper.serverUrl = second.url;
  const following = await shopper.send("Hello", id);
  open();
  expect((await readUntil(eventsOf(following))).at(-1).message.text).toBe("Across. Two instances.");
  expect(provider.requests).toHaveLength(1);
  await second.stop();
});

test("a stop signal lets the running turn finish", async () => {
  const { open, opened } = gate();
  provider.play([{ text: ["Wait. Nearly", opened, " there."] }]);
  const events = eventsOf(await shopper.send("Hello"));
  await readUntil(events, isDelta);

  const stopping = server.kill("SIGTERM", 60_000);
  await expect
    .poll(async () => (await fetch(`${server.url}/healthz`)).status, { timeout: 20_000 })
    .toBe(503);
  open();
  expect((await readUntil(events)).at(-1).message.text).toBe("Wait. Nearly there.");
  expect(await stopping).toBe(0);
  await server.restart();
});

test("after kill -9 mid-turn, nothing acknowledged is lost and the turn can be retried", async () => {
  provider.play([
    { text: "First answer." },
    { text: ["Begun. Cut ", FOREVER] },
    { text: "Whole." },
  ]);
  await shopper.ask("First");
  const id = randomUUID();
  await readUntil(eventsOf(await shopper.send("Second", id)), isDelta);

  await server.kill("SIGKILL");
  await server.restart();
  expect((await shopper.conversation()).messages).toMatchObject([
    { text: "First", status: "answered" },
    { text: "First answer." },
    { text: "Second", status: "failed", error: { code: "turn_interrupted" } },
  ]);

  await shopper.ask("Second", id);
  const texts = (await shopper.conversation()).messages.map(({ text }) => text);
  expect(texts).toEqual(["First", "First answer.", "Second", "Whole."]);
});
