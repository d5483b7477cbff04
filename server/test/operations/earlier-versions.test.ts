import { readdirSync, readFileSync } from "node:fs";
import { Installation, startAskshelf } from "@askshelf/testkit";
import { expect, onTestFinished, test } from "vitest";
import { checkWhole } from "../../../packages/testkit/src/upgrade/check-whole.ts";
import { restore } from "../../src/backup/restore.ts";
import { packagePath } from "../../src/paths.ts";
import { connect, onHostedPostgres, POSTGRES, settingsOf } from "./databases.ts";

const FOLDER = packagePath("server/test/operations/samples");
const versions = readdirSync(FOLDER).flatMap((name) => /^(.*)\.backup$/.exec(name)?.[1] ?? []);

// If this fails for a version that is not released yet, `npm run sample-backup` writes it anew.
test.each(versions)("what %s stored opens whole", async (version) => {
  const installation = await (POSTGRES ? onHostedPostgres() : Installation.create());
  onTestFinished(() => installation.remove());
  await restore(settingsOf(installation), `${FOLDER}/${version}.backup`, { overwrite: false });
  const db = await connect(installation);
  // However old the sample grows, its shopper has just been here.
  await db.query("update visitor_tokens set expires_at = now() + interval '1 day'");
  await db.close();

  const server = await startAskshelf({ installation });
  const evidence = JSON.parse(readFileSync(`${FOLDER}/${version}.evidence`, "utf8"));
  await checkWhole(server, evidence);
  // It has asked one more question, which the same check must notice.
  await expect(checkWhole(server, evidence)).rejects.toThrow("deep-equal");
});
