import { adviser, FOREVER, Shopper, startAskshelf, startProvider } from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { eventually } from "./desk.ts";

const CSV = `title,price,cautions
Bean bar,3,Contains soy.
Oat bar,4,Made without soy.
Plain bar,5,`;

let server, provider, shopper;
beforeAll(async () => {
  provider = await startProvider();
  const env = { ...provider.env, ASKSHELF_RATE_LIMIT: "off", ASKSHELF_LOG_LEVEL: "debug" };
  server = await startAskshelf({ env });
  await server.addShop("acme", { csv: CSV });
});
afterAll(() => Promise.all([server.stop(), provider.close()]));
beforeEach(async () => {
  provider.play(NOTED);
  shopper = await Shopper.arrive(server.url, "acme");
});

const NOTED = () => ({ text: "Noted." });
const query = (statement, values) => server.installation.query(statement, values);
const facts = async () => (await (await shopper.request("/v1/me/profile")).json()).facts;
const subjects = async () => (await facts()).map(({ subject }) => subject);
const allRead = () =>
  eventually(async () =>
    expect(
      await query("select from unread_messages where conversation_id = $1", [
        shopper.conversationId,
      ]),
    ).toEqual([]),
  );
const finds =
  (...found) =>
  () => ({ text: JSON.stringify({ facts: found.map((one) => ({ message: 1, ...one })) }) });

async function inputOfNextTurn() {
  provider.play(NOTED);
  await shopper.ask("Anything else?");
  return JSON.stringify(provider.requests[0].body.messages);
}

/** The tables in which any row holds the text. */
async function tablesHolding(text) {
  const tables = await query("select tablename from pg_tables where schemaname = 'public'");
  const holding = [];
  for (const { tablename } of tables) {
    const rows = await query(`select from ${tablename} t where t::text ilike $1`, [`%${text}%`]);
    if (rows.length > 0) holding.push(tablename);
  }
  return holding;
}

test("a model's fact counts only with the shopper's own quote about themselves", async () => {
  const text = "I want to sleep better. My mother is diabetic. I'm not allergic to kiwi.";
  provider.play(
    () => ({ text: "You seem to like running." }),
    finds(
      { kind: "goal", subject: "sleep", quote: "I want to sleep better" },
      { kind: "preference", subject: "running", quote: "You seem to like running." },
      { kind: "allergy", subject: "nuts", quote: "I want to sleep better" },
      { kind: "condition", subject: "diabetic", quote: "diabetic" },
      { kind: "allergy", subject: "kiwi", quote: "allergic to kiwi" },
    ),
  );
  const [{ message }] = await shopper.ask(text);
  await allRead();
  expect(await facts()).toMatchObject([
    { kind: "goal", quote: "I want to sleep better", messageId: message.id },
  ]);
  expect(JSON.stringify(provider.asides)).not.toContain("running");
});

test("a failed reading fails no turn, the rules pin meanwhile, and a later turn catches up", async () => {
  provider.play(NOTED, () => ({ error: { status: 500 } }));
  expect((await shopper.ask("I'm pregnant and I love mint")).at(-1).type).toBe("done");
  await eventually(() => expect(provider.asides).toHaveLength(1));
  expect(await subjects()).toEqual(["pregnant"]);

  provider.play(NOTED, finds({ kind: "preference", subject: "mint", quote: "I love mint" }));
  await shopper.ask("Hello?");
  await allRead();
  expect(await subjects()).toEqual(["pregnant", "mint"]);
});

test("cards warn by code from the very turn of the allergy, whatever the model does", async () => {
  provider.play(adviser("Enjoy."), () => FOREVER);
  const { message } = (await shopper.ask("I'm allergic to soy. bar")).at(-1);
  const levels = message.cards.map(({ title, warnings }) => [title, warnings?.[0].level]);
  expect(Object.fromEntries(levels)).toEqual({
    "Bean bar": "conflict",
    "Oat bar": undefined,
    "Plain bar": "unknown",
  });
  expect((await shopper.conversation()).messages.at(-1).cards).toEqual(message.cards);
});

test("a removed fact reaches no model again, survives a rebuild, and returns only if said again", async () => {
  provider.play(() => ({ text: "I will keep sesame in mind." }));
  await shopper.ask("I'm allergic to sesame and fish");
  await allRead();
  const [{ id }] = await facts();
  const stranger = await Shopper.arrive(server.url, "acme");
  expect(
    (await stranger.request(`/v1/me/profile/${id}`, { method: "DELETE", body: {} })).status,
  ).toBe(404);
  await shopper.request(`/v1/me/profile/${id}`, { method: "DELETE", body: {} });

  expect(JSON.stringify(await facts())).not.toContain("sesame");
  expect(await inputOfNextTurn()).toMatch(/^(?!.*sesame).*fish/s);
  provider.play([{ calls: [{ name: "read_archive", arguments: { turn: 1 } }] }, { text: "Ok." }]);
  await shopper.ask("Again?");
  expect(provider.requests[1].body.messages.at(-1).content).toMatch(/^(?!.*sesame).*fish/s);
  expect((await shopper.conversation()).messages[0].text).toContain("sesame");

  await query("delete from profiles where entries::text like $1", [`%${shopper.conversationId}%`]);
  await server.installation.succeed(["profiles", "repair"]);
  expect(await subjects()).toEqual(["fish"]);

  await shopper.ask("I am allergic to sesame after all");
  expect(await subjects()).toEqual(["fish", "sesame"]);
});

test("a damaged profile is a reported fault, is not overwritten, and its allergy still holds", async () => {
  await shopper.ask("I'm allergic to lupin");
  await allRead();
  await query("update profiles set entries = '[]' where entries::text like '%lupin%'");
  await shopper.startAnother();
  await shopper.ask("I take warfarin");

  expect(await inputOfNextTurn()).toContain("allergic to lupin");
  const response = await shopper.request("/v1/me/profile");
  expect([response.status, (await response.json()).error.code]).toEqual([500, "profile_damaged"]);
  expect(server.output).toContain("profile_damaged");
  expect((await server.installation.run(["doctor"])).stdout).toContain("profiles repair");

  expect(await server.installation.succeed(["profiles", "repair"])).toContain("Rebuilt 1");
  expect(await subjects()).toEqual(["lupin", "warfarin"]);
});

test("export gives everything, and erasure leaves nothing in any table or the log", async () => {
  const search = { name: "search_products", arguments: { query: "zanzibar bar" } };
  const recall = { name: "read_archive", arguments: { query: "zanzibar" } };
  const echo = { error: { status: 400, body: { error: { message: "Refused zanzibar" } } } };
  provider.play([{ calls: [search] }, { text: "Noted." }, { calls: [recall] }, echo]);
  await shopper.ask("I'm allergic to zanzibar");
  await shopper.ask("What about zanzibar?");
  await shopper.request("/v1/shops/acme/search?q=zanzibar");
  await allRead();

  const data = await (await shopper.request("/v1/me/export")).json();
  expect(data.profile.facts).toMatchObject([{ subject: "zanzibar" }]);
  expect(data.conversations[0].messages).toHaveLength(4);
  expect(data.conversations[0].lookups[0].lookups[0]).toMatchObject({ name: "search_products" });
  expect(await tablesHolding("zanzibar")).toEqual(
    expect.arrayContaining(["messages", "turns", "profiles", "archive_terms"]),
  );

  const [{ visitor_id }] = await query("select visitor_id from conversations where id = $1", [
    shopper.conversationId,
  ]);
  expect((await shopper.request("/v1/me", { method: "DELETE", body: {} })).status).toBe(200);
  for (const trace of ["zanzibar", visitor_id, shopper.conversationId])
    expect(await tablesHolding(trace)).toEqual([]);
  expect((await shopper.request(shopper.path)).status).toBe(401);
  expect(server.output).toContain("answered 400");
  expect(server.output).not.toContain("zanzibar");
});

test("retention deletes silent conversations with their facts, once the owner has confirmed", async () => {
  await shopper.ask("I'm allergic to mustard");
  await allRead();
  const old = shopper.path;
  await query("update conversations set updated_at = now() - interval '31 days' where id = $1", [
    shopper.conversationId,
  ]);
  await shopper.startAnother();
  await shopper.ask("I'm allergic to celery");

  const command = ["retention", "30", "--shop", "acme"];
  expect((await server.installation.run(command)).stderr).toContain("deletes 1 older");
  await server.installation.succeed([...command, "--yes"]);
  await eventually(async () => expect((await shopper.request(old)).status).toBe(404));
  expect(await subjects()).toEqual(["celery"]);
  expect(await tablesHolding("mustard")).toEqual([]);
});
