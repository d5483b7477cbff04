import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { addStaff, Installation, Shopper, Staffer, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { backUp } from "../../src/backup/back-up.ts";
import { restore } from "../../src/backup/restore.ts";
import { HEALTH, search } from "../catalogs.ts";
import {
  connect,
  contentsOf,
  newerBuild,
  onHostedPostgres,
  POSTGRES,
  settingsOf,
} from "./databases.ts";

// Whatever a later migration might bring.
const ODD_TABLES = `
  create type mood as enum ('calm', 'cross');
  create sequence tickets;
  create table "Odd, table" (
    id integer primary key generated always as identity,
    "order" text, twice integer generated always as (id * 2) stored, ticket bigserial,
    mood mood, vector vector(3), terms tsvector, bytes bytea, json json, jsonb jsonb, list text[],
    moment timestamptz, span interval, fraction float8, amount numeric, yes boolean
  );
  create table hens (id integer primary key, egg integer not null);
  create table eggs (id integer primary key, hen integer not null references hens);
  alter table hens add foreign key (egg) references eggs;
  create table laid (count integer);
  insert into laid values (0);
  create function count_egg() returns trigger language plpgsql as $$
    begin update laid set count = count + 1; return null; end $$;
  create trigger count_egg after insert on eggs for each row execute function count_egg();
  create view nests as select * from eggs;`;

const ODD_ROWS = String.raw`
  insert into "Odd, table" (
    "order", mood, vector, terms, bytes, json, jsonb, list, moment, span, fraction, amount, yes
  ) values (
    E'a\n\r\t"\\ \u2028 镁 😀', 'cross', '[0.1,1e-30,-3.4028235e38]', $$'it''s':1A 镁:2$$,
    '\x00ff0a', '{"b":  1.0, "a": "\u0000", "b": 1e400}', 'null', '{{NULL,"NULL"},{"","a,b"}}',
    '2026-02-03 04:05:06.789012+08', '-1 day 2 seconds', 0.1::float8 + 0.2, 1.500, false
  );
  insert into "Odd, table" ("order") values (''), (null), (repeat('long', 500000));
  select nextval('tickets');
  create index made_at_run_time on "Odd, table" using hnsw (vector vector_cosine_ops) where id > 0;
  create table operators_own as select 1 as kept;`;

const LAY = `
  with hen as (insert into hens values ($1, $1)) insert into eggs values ($1, $1)`;

const asIs = { overwrite: false, signal: new AbortController().signal };

describe.skipIf(!POSTGRES)("backup and restore", () => {
  let home, hosted, homeDb, hostedDb, newer, server, shopper, ann, before, older, whileServing;

  beforeAll(async () => {
    const unusual = ["datestyle = 'SQL, DMY'", "extra_float_digits = 0"];
    [home, hosted] = await Promise.all([Installation.create(), onHostedPostgres(unusual)]);
    [homeDb, hostedDb] = await Promise.all([connect(home), connect(hosted)]);
    newer = await newerBuild(home.folder, ODD_TABLES);
    [older, whileServing] = ["older.backup", "serving.backup"].map((n) => join(home.folder, n));
  });
  afterAll(async () => {
    await Promise.all([homeDb.close(), hostedDb.close()]);
    await Promise.all([home.remove(), hosted.remove()]);
  });

  const seen = async () => ({
    conversation: await shopper.conversation(),
    products: await search(server, "acme", "magnesium"),
    inbox: await ann.call("/shops/acme/conversations"),
  });

  /** Backs up by command while rows keep arriving in two tables and a counter. */
  async function backUpWhileWriting(installation, file, first) {
    const backup = installation.succeed(["backup", file]);
    let done = false;
    backup.finally(() => (done = true)).catch(() => {});
    for (let id = first; !done; id++) await installation.query(LAY, [id]);
    return backup;
  }

  async function expectEggsToAddUp(db, least) {
    const [{ hens, eggs, count }] = await db.query(`
      select count, (select count(*)::int from hens) as hens, (select count(*)::int from eggs) as eggs
      from laid`);
    expect([hens, eggs]).toEqual([count, count]);
    expect(count).toBeGreaterThan(least);
  }

  test("a backup does not migrate, and `migrate` does", async () => {
    server = await startAskshelf({ installation: home });
    await server.addShop("acme", { csv: HEALTH });
    ann = new Staffer(server.url, await addStaff(server, "ann", "acme", "owner"));
    shopper = await Shopper.arrive(server.url, "acme");
    await shopper.ask("Do you have magnesium?");
    before = await seen();
    expect(before.conversation.messages[1].cards).not.toEqual([]);
    await expect(restore(settingsOf(home), "none", asIs)).rejects.toThrow("There is no file none");
    await server.stop();

    home.cli = hosted.cli = newer;
    await home.succeed(["backup", older]);
    expect((await stat(older)).mode & 0o777).toBe(0o600);
    expect(await home.succeed(["migrate"])).toContain("Applied 900-newer.sql.");
  });

  test("a backup is one snapshot of a serving embedded database", async () => {
    await homeDb.query(ODD_ROWS);
    await server.restart();
    expect(await backUpWhileWriting(home, whileServing, 1)).toMatch(/server waited [\d.]+ s/);
    expect(await readdir(join(home.dataDir, "backup"))).toEqual(["database.lock"]);
    await expect(restore(settingsOf(home), older, { overwrite: true })).rejects.toThrow(
      "A server is using this database",
    );
    await server.stop();
    await hosted.succeed(["restore", whileServing]);
    await expectEggsToAddUp(hostedDb, 0);
  });

  test("and of PostgreSQL; all is equal after the way there and back", async () => {
    const original = await contentsOf(homeDb);
    await home.succeed(["backup", whileServing, "--overwrite"]);
    await hosted.succeed(["restore", whileServing, "--overwrite"]);
    expect(await contentsOf(hostedDb)).toEqual(original);

    const back = join(home.folder, "back.backup");
    await backUpWhileWriting(hosted, back, 1_000_000);
    await home.succeed(["restore", back, "--overwrite"]);
    await expectEggsToAddUp(homeDb, original.eggs.length);
    await homeDb.query(`
      with gone as (delete from hens where id >= 1000000) delete from eggs where id >= 1000000;
      update laid set count = ${original.eggs.length}`);
    expect(await contentsOf(homeDb)).toEqual(original);

    await server.restart();
    expect(await seen()).toEqual(before);
    expect((await shopper.ask("And vitamins?")).at(-1).type).toBe("done");
    await server.stop();
  });

  test("what is refused, or fails half way, changes nothing", async () => {
    const original = await contentsOf(hostedDb);
    const bytes = await readFile(older);
    const text = gunzipSync(bytes).toString();
    const flipped = Buffer.from(bytes);
    flipped[bytes.length >> 1] ^= 1;
    for (const [content, message] of [
      [bytes.subarray(0, -1), "cut off or damaged"],
      [bytes.subarray(0, 500), "cut off or damaged"],
      [flipped, "cut off or damaged"],
      [gzipSync(text.replace('{"end":true}\n', "")), "cut off or damaged"],
      ["", /damaged|not an Askshelf backup/],
      ["id,title\n", "not an Askshelf backup"],
      [await readFile(whileServing), "newer Askshelf"],
      [gzipSync(text.replace('["acme"', '["other"')), "failed and changed nothing"],
    ]) {
      const file = await home.write("bad.backup", content);
      await expect(restore(settingsOf(hosted), file, { overwrite: true })).rejects.toThrow(message);
    }
    await expect(restore(settingsOf(hosted), older, asIs)).rejects.toThrow("add --overwrite");
    expect(await contentsOf(hostedDb)).toEqual(original);

    await expect(backUp(settingsOf(hosted), older, asIs)).rejects.toThrow("add --overwrite");
    const stopped = { overwrite: true, signal: AbortSignal.abort() };
    await expect(backUp(settingsOf(hosted), older, stopped)).rejects.toThrow("was not written");
    await expect(backUp({ dataDir: join(home.folder, "typo") }, "x", asIs)).rejects.toThrow(
      "nothing to back up",
    );
    expect(await readFile(older)).toEqual(bytes);
    expect((await readdir(home.folder)).join()).not.toMatch(/partial|typo/);
  });

  test("older code restores over what newer code has migrated and broken, and back again", async () => {
    for (const [installation, db] of [
      [home, homeDb],
      [hosted, hostedDb],
    ]) {
      await db.query("drop table messages cascade; alter table shops rename to stores");
      await restore(settingsOf(installation), older, { overwrite: true });
      expect(await db.query("select to_regclass('hens') as hens from messages")).toEqual([
        { hens: null },
        { hens: null },
      ]);
    }
    expect(await hosted.succeed(["restore", older, "--overwrite"])).toContain(
      "Applied 1 migration",
    );
    expect(await hostedDb.query("select count from laid, shops")).toEqual([{ count: 0 }]);
  });
});
