import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { Installation } from "@askshelf/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { connect } from "./databases.ts";

// It fits the file system, but not with the ending that a backup's draft gets.
const LONG = "x".repeat(250);

let installation, db;
beforeAll(async () => {
  installation = await Installation.create();
  db = await connect(installation);
  await db.query("select");
  await installation.write("file", "");
  await mkdir(join(installation.folder, "folder"));
});
afterAll(async () => {
  await db.close();
  await installation.remove();
});

test.each([
  ["backup no/a.backup", "There is no folder no; create it, or name a file in another."],
  ["backup file/a.backup", "There is no folder file; create it, or name a file in another."],
  ["backup no/", "no/ is not a file; name the file to write."],
  ["backup folder", "folder is not a file; name the file to write."],
  [`backup ${LONG}`, `The backup failed, and ${LONG} was not written: name too long.`],
  ["restore a.backup", "There is no file a.backup."],
  ["restore file/a.backup", "There is no file file/a.backup."],
  ["restore folder", "folder is a folder; name a file in it."],
  ["eval folder", "folder is a folder; name a file in it."],
  ["shop add acme --origin https://a.example --settings a.json", "There is no file a.json."],
])("a wrong path is explained in words (%#)", async (command, message) => {
  const { code, stderr } = await installation.run(command.split(" "));
  expect([code, stderr.trim()]).toEqual([1, message]);
  expect((await readdir(installation.folder)).sort()).toEqual([".askshelf", "file", "folder"]);
});
