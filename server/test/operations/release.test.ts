// TEST_RELEASES=all runs every case, on both databases. That takes minutes.
import { existsSync } from "node:fs";
import { chmod, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  findNginx,
  Installation,
  serveLocally,
  startAskshelf,
  startProvider,
  startSampleNginx,
} from "@askshelf/testkit";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { createClient } from "../../../sdk/src/index.ts";
import { HEALTH } from "../catalogs.ts";
import { onHostedPostgres, POSTGRES } from "./databases.ts";
import { releaseHost, startTraffic } from "./release-host.ts";

const ALL = process.env.TEST_RELEASES === "all";
const DATABASES = [POSTGRES && "PostgreSQL", (ALL || !POSTGRES) && "embedded"].filter(Boolean);
const canRun = process.platform === "linux" && Boolean(findNginx());

/** It starts and takes a question, but has lost every message and can store no reply. */
const MUTE = `
  delete from messages;
  alter table messages add check (role = 'shopper') not valid`;

const soon = (check) => vi.waitFor(check, { timeout: 120_000, interval: 20 });

describe.runIf(canRun).each(DATABASES)("a release on %s", { timeout: 400_000 }, (database) => {
  let installation, provider, host, nginx;

  beforeAll(async () => {
    installation = await (database === "embedded"
      ? Installation.create({ blank: true })
      : onHostedPostgres());
    provider = await startProvider();
    provider.play(() => ({ text: "Let me see." }));
    host = await releaseHost(installation, provider.env);
    nginx = await startSampleNginx(host.url);
  });
  afterAll(async () => {
    await host.service("stop");
    await Promise.all([nginx.close(), provider.close(), installation.remove()]);
  });

  const column = async (query) => (await installation.query(query)).flatMap(Object.values);
  const untilSaid = (release, text) => soon(() => expect(release.output()).toContain(text));

  /** Shoppers write before, during and after `work`. Returns how they were refused. */
  async function losingNothing(work) {
    const traffic = await startTraffic(nginx.url);
    const more = (count = traffic.acknowledged.length) =>
      soon(() => expect(traffic.acknowledged.length).toBeGreaterThan(count));
    try {
      await more();
      await work();
      await more();
    } finally {
      await traffic.stop();
    }
    expect(await column("select id from messages")).toEqual(
      expect.arrayContaining(traffic.acknowledged),
    );
    expect(["maintenance", "undo", "incoming"].map(host.path).filter(existsSync)).toEqual([]);
    return [...traffic.refusals];
  }

  /** It fails for that reason, and the version and schema before it serve on. */
  async function expectRefused(bundle, reason) {
    const before = await host.current();
    const refusals = await losingNothing(async () => {
      expect(await host.install(bundle)).toEqual({
        code: 1,
        output: expect.stringMatching(reason),
      });
    });
    expect(await host.current()).toBe(before);
    expect(await column("select max(name) from migrations")).toEqual(["900-newer.sql"]);
    return refusals;
  }

  test("while no server runs, the proxy refuses in a way that a page can read", async () => {
    const url = `${nginx.url}/v1/conversations`;
    const asked = { "access-control-request-headers": "authorization,content-type" };
    const preflight = await fetch(url, { method: "OPTIONS", headers: asked });
    expect(preflight.status).toBe(204);
    expect(preflight.headers.get("access-control-allow-headers")).toContain("authorization");
    const { status, headers } = await fetch(url, { method: "POST" });
    expect([status, headers.get("access-control-allow-origin")]).toEqual([503, "*"]);
  });

  test.runIf(ALL)("a first one that fails leaves nothing running", async () => {
    const { code, output } = await host.install(await host.bundle("select nonsense"));
    expect([code, output]).toEqual([1, expect.stringContaining("no earlier version")]);
    expect(["current", "maintenance", "pid"].map(host.path).filter(existsSync)).toEqual([]);
  });

  test("the first needs no database and no shop", async () => {
    const { code, output } = await host.install(await host.bundle());
    expect([code, output]).toEqual([0, expect.stringContaining("no shop to ask yet")]);
    await installation.write("acme.csv", HEALTH);
    for (const command of [
      "shop add acme --origin https://shop.example --currency USD",
      "import acme.csv --shop acme",
    ]) {
      expect(await host.command(...command.split(" "))).toMatchObject({ code: 0 });
    }
  });

  test("one that starts but cannot answer is undone, with its data", async () => {
    const refusals = await expectRefused(await host.bundle(MUTE), /got no answer.*Restored/s);
    expect(refusals).toEqual(["503 unavailable true"]);
  });

  test.runIf(ALL)("so is a bad migration", async () => {
    await expectRefused(
      await host.bundle("delete from messages; select nonsense"),
      /Migration 901/,
    );
  });

  test.runIf(ALL)("so is one that has lost its model, unless that failed before too", async () => {
    const deaf = await host.bundle("update shops set daily_tokens = 1");
    await expectRefused(deaf, /No model answered/);
    await installation.query("update shops set daily_tokens = 1");
    expect(await host.install(await host.bundle())).toMatchObject({ code: 0 });
    await installation.query("update shops set daily_tokens = default");
  });

  test.runIf(ALL)("a bundle that is cut off or does not run never closes the shop", async () => {
    expect(await expectRefused((await host.bundle()).subarray(0, 9000), /cut off/)).toEqual([]);
    const empty = await host.bundle("", (root) => rm(join(root, "server/dist/cli.js")));
    expect(await expectRefused(empty, /does not run/)).toEqual([]);
  });

  test.runIf(ALL)("nor does a disk without room", async () => {
    await chmod(await installation.write("bin/df", "#!/bin/sh\necho 1000"), 0o755);
    expect(await expectRefused(await host.bundle(), /needs \d+ MB/)).toEqual([]);
    await rm(host.path("bin/df"));
  });

  test.runIf(ALL)("a second server on the database stops it before any change", async () => {
    installation.cli = host.path("current/server/dist/cli.js");
    const other = await startAskshelf({ installation });
    await expectRefused(await host.bundle(MUTE), /A server is using this database/);
    await other.stop();
  });

  test
    .runIf(ALL)
    .each(["Closing the shop", "Wrote backups", "up to date", "Going back", "Restored"])(
    "a reboot after it said '%s' is recovered from",
    async (moment) => {
      const [before, bundle] = [await host.current(), await host.bundle(MUTE)];
      await losingNothing(async () => {
        const release = host.install(bundle);
        await untilSaid(release, moment);
        process.kill(-release.child.pid, "SIGKILL");
        await release;
        await host.service("stop");
        await host.service("start");
        // Long enough for a server that ignored the maintenance file to take a message.
        await sleep(4000);
        await soon(async () => {
          await host.recover();
          expect(existsSync(host.path("maintenance"))).toBe(false);
        });
      });
      expect(await host.current()).toBe(before);
    },
  );

  test.runIf(ALL)("one on trial sends no webhook, and lets no command run", async () => {
    let heard = 0;
    const receiver = await serveLocally((_, response) => response.end(String(heard++)));
    const settings = await readFile(host.path(".env"), "utf8");
    await writeFile(host.path(".env"), `${settings}\nASKSHELF_ALLOW_PRIVATE_ADDRESSES=127.0.0.1`);
    expect(await host.command("webhook", "add", receiver.url, "--shop", "acme")).toMatchObject({
      code: 0,
    });
    await host.service("stop");
    await writeFile(host.path("maintenance"), "key");
    await host.service("start");
    expect(await host.command("shop", "list")).toMatchObject({ code: 1 });

    const post = async (path, key, token) =>
      fetch(host.url + path, {
        method: "POST",
        headers: { "x-maintenance-key": key, authorization: `Bearer ${token}` },
      });
    await soon(async () => expect((await post("/v1/shops/acme/visitors", "no")).status).toBe(503));
    const { token } = await (await post("/v1/shops/acme/visitors", "key")).json();
    const { id } = await (await post("/v1/conversations", "key", token)).json();
    await post(`/v1/conversations/${id}/handoff`, "key", token);
    await sleep(2500);
    expect([heard, await column("select count(*)::int from outbox")]).toEqual([0, [1]]);
    await host.recover();
    await soon(() => expect(heard).toBe(1));
    await receiver.close();
  });

  test.runIf(ALL)("two at once take turns, one without its connection; old ones go", async () => {
    const bundle = await host.bundle();
    await losingNothing(async () => {
      const first = host.install(bundle);
      await untilSaid(first, "Closing the shop");
      first.child.stdout.destroy();
      process.kill(-first.child.pid, "SIGHUP");
      expect(await host.install(bundle)).toEqual({
        code: 0,
        output: expect.stringMatching(/^\S+ Waiting for another/),
      });
      expect(await first).toMatchObject({ code: 0 });
    });
    expect(await readdir(host.path("releases"))).toHaveLength(3);
    expect(await readdir(host.path("backups"))).toHaveLength(5);
  });

  test("a good one is kept, the SDK waits it out, and its question leaves no trace", async () => {
    const [before, bundle] = [await host.current(), await host.bundle("create table news ()")];
    const client = createClient({ server: nginx.url, shop: "acme" });
    const id = await client.createConversation();
    const refusals = await losingNothing(async () => {
      const release = host.install(bundle);
      await untilSaid(release, "Wrote backups");
      let last;
      for await (last of client.send(id, "Hello"));
      expect(last.type).toBe("done");
      expect(await release).toEqual({
        code: 0,
        output: expect.stringContaining("answered on the production channel"),
      });
    });
    expect(refusals).toEqual(["503 unavailable true"]);
    expect(await host.current()).not.toBe(before);
    expect(await column("select count(*)::int from news")).toEqual([0]);
    expect(await column("select id from visitors where kind = 'test'")).toEqual([]);
    expect(await column("select sum(conversations)::int from tallies where kind = 'real'")).toEqual(
      await column("select count(*)::int from conversations where last_event > 0"),
    );
  });
});
