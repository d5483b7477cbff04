// Writes this version's sample backup, which every later version's tests must open.
import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { version } from "../../../../package.json";
import { Installation } from "../installation.ts";
import { storeEverything } from "./store-everything.ts";

const folder = fileURLToPath(
  new URL("../../../../server/test/operations/samples", import.meta.url),
);
const installation = await Installation.create();
try {
  const evidence = await storeEverything(installation);
  await mkdir(folder, { recursive: true });
  await writeFile(`${folder}/${version}.evidence`, `${JSON.stringify(evidence)}\n`);
  const backup = ["backup", `${folder}/${version}.backup`, "--overwrite"];
  process.stdout.write(await installation.succeed(backup));
} finally {
  await installation.remove();
}
