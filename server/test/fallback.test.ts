import {
  adviser,
  FOREVER,
  Shopper,
  startAskshelf,
  startProvider,
  streamedText,
} from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bodyOf, HEALTH, ownerOf, refusal } from "./catalogs.ts";

let main, spare, server, owner, env;
beforeAll(async () => {
  [main, spare] = await Promise.all([startProvider(), startProvider()]);
  env = {
    ...main.env,
    ASKSHELF_FALLBACK_URL: spare.env.ASKSHELF_CHAT_URL,
    ASKSHELF_FALLBACK_MODEL: "spare-model",
  };
  server = await startAskshelf({ env });
  await server.addShop("acme", { csv: HEALTH });
  await server.addShop("rival", { csv: HEALTH });
  owner = await ownerOf(server, "acme");
});
afterAll(async () => {
  await Promise.all([main.close(), spare.close()]);
  await server.stop();
});

async function ask(shop = "acme") {
  const events = await (await Shopper.arrive(server.url, shop)).ask("zinc");
  const { message } = events.at(-1);
  expect(streamedText(events)).toBe(message.text);
  return message;
}

test("an owner switches and rolls back their own shop's channel, with no restart", async () => {
  main.play(() => ({ text: "Main." }));
  spare.play(() => ({ text: "Spare." }));
  await server.installation.succeed(["channel", "use", "fallback", "--shop", "acme"], env);
  expect([(await ask()).text, (await ask("rival")).text]).toEqual(["Spare.", "Main."]);

  await owner("PUT", "/channel", { channel: "offline" });
  expect((await ask()).channel).toBe("offline");
  expect((await bodyOf(fetch(`${server.url}/v1/shops/acme`))).offline).toBe(true);

  expect(await bodyOf(owner("POST", "/channel/rollback"))).toMatchObject({ channel: "fallback" });
  expect((await ask()).text).toBe("Spare.");
  expect(await refusal(owner("PUT", "/channel", { channel: "best" }))).toEqual([
    400,
    "invalid_request",
  ]);
  await owner("PUT", "/channel", { channel: "production" });
});

test("a rollback says what it did, undoes itself, and never picks a missing fallback", async () => {
  const channel = (args, settings = env) =>
    server.installation.run(["channel", ...args, "--shop", "rival"], settings);
  expect((await channel(["use", "fallback"])).stdout).toContain("from production to fallback.");
  expect((await channel(["rollback"])).stdout).toContain(
    "Switched from fallback back to production. Another rollback returns to fallback.",
  );
  expect((await channel(["use", "production"])).stdout).toContain("Nothing changed.");
  expect((await channel(["rollback"], main.env)).stderr).toContain("There is no fallback model");
  expect((await channel(["rollback"])).stdout).toContain("rival uses fallback");
});

test("a reply cut off midway is begun again by the fallback, with no doubled text", async () => {
  main.play([
    { calls: [{ name: "search_products", arguments: { query: "zinc" } }] },
    { text: "We have one. It is", drop: true },
  ]);
  spare.play(adviser("Here is the zinc."));
  expect(await ask()).toMatchObject({
    text: "Here is the zinc.",
    channel: "fallback",
    cards: [{ id: "zinc" }],
  });
  expect(spare.requests).toHaveLength(2);
});

test("when a model spends every call on tools, the fallback answers from its lookups", async () => {
  main.play(({ body }) => ({
    text: "One moment.",
    calls: [{ name: "search_products", arguments: { query: `zinc ${body.messages.length}` } }],
  }));
  spare.play([{ text: "Try Zinc Picolinate." }]);
  expect(await ask()).toMatchObject({
    text: "Try Zinc Picolinate.",
    channel: "fallback",
    cards: [{ id: "zinc" }],
  });
  expect([main.requests.length, spare.requests[0].body.tool_choice]).toEqual([8, "none"]);
});

test("a channel that is out of money rests, and the log says what to fix", async () => {
  main.play(() => ({
    error: { status: 402, body: { error: { message: "Insufficient Balance" } } },
  }));
  spare.play(() => ({ text: "Spare." }));
  for (const _ of [1, 2, 3]) expect((await ask()).channel).toBe("fallback");
  expect(main.requests).toHaveLength(1);
  expect(server.output).toMatch(/answered 402.*Add credit.*ASKSHELF_CHAT_KEY/);
  expect(server.output).toMatch(/"conversation":"[\w-]{36}".*answered 402/);
});

test("with both models hanging, the offline channel answers before the deadline", async () => {
  await server.restart({ ...env, ASKSHELF_TURN_SECONDS: "6" });
  // The first offline answer of a process is slow, and the next has only 1.5 s.
  for (const model of [main, spare]) model.play(() => ({ error: { status: 500 } }));
  await ask();

  main.play(() => ({ text: ["One moment. And", FOREVER] }));
  spare.play(() => FOREVER);
  expect(await ask()).toMatchObject({ channel: "offline", cards: [{ id: "zinc" }] });
  expect(main.requests).toHaveLength(1);
});

test("doctor tries the database and each channel, and names the setting to fix", async () => {
  main.play(() => ({ calls: [{ name: "search_products", arguments: { query: "tea" } }] }));
  spare.play(() => ({ error: { status: 401, body: { error: { message: "No such key" } } } }));
  const { code, stdout } = await server.installation.run(["doctor"], env);
  expect(stdout).toMatch(/^ok +database .*pgvector/m);
  expect(stdout).toMatch(/^ok +production +test-model answers and calls tools/m);
  expect(stdout).toMatch(/^FAIL fallback .*No such key.*ASKSHELF_FALLBACK_KEY/m);
  expect(code).toBe(1);
  expect((await server.installation.run(["doctor"], main.env)).code).toBe(0);
});

test("doctor names the kind of database", async () => {
  expect(await server.installation.succeed(["doctor"])).toMatch(
    server.installation.env.DATABASE_URL ? /database +PostgreSQL \d/ : /database +The embedded/,
  );
});

test("doctor fails a model that calls no tool", async () => {
  for (const model of [main, spare]) model.play(() => ({ text: "Tea is nice." }));
  const { code, stdout } = await server.installation.run(["doctor"], env);
  expect(stdout).toMatch(/^FAIL production .*called no tool.*ASKSHELF_CHAT_MODEL/m);
  expect(stdout).toMatch(/^FAIL fallback .*called no tool.*ASKSHELF_FALLBACK_MODEL/m);
  expect(code).toBe(1);
});

test("on a rate limit, doctor suggests a fallback only if there is none", async () => {
  for (const model of [main, spare]) model.play(() => ({ error: { status: 429 } }));
  const doctor = async (settings) => (await server.installation.run(["doctor"], settings)).stdout;
  expect((await doctor(env)).match(/rate limit.*/g)).toEqual(
    Array(2).fill("rate limit; wait, or have the provider raise it."),
  );
  expect(await doctor(main.env)).toMatch(/^FAIL production .*rate limit.*ASKSHELF_FALLBACK_/m);
});
