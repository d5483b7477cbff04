import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Installation } from "./installation.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const CACHE = join(ROOT, "node_modules/.cache/askshelf-database");

/** A migrated data folder, kept between runs: copying one is far quicker than creating one. */
export async function embeddedTemplate(): Promise<string> {
  const template = join(CACHE, fingerprint());
  if (existsSync(template)) return template;

  const installation = await Installation.create({ blank: true });
  await installation.succeed(["shop", "list"]);
  await rm(CACHE, { recursive: true, force: true });
  await cp(installation.dataDir, `${template}.new`, { recursive: true });
  await rename(`${template}.new`, template);
  await installation.remove();
  return template;
}

/** Of everything that shapes a new data folder. */
function fingerprint(): string {
  const files = ["migrations", "server/src/database", "server/src/database/embedded"]
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name)))
    .filter((file) => /\.(sql|ts)$/.test(file));
  const contents = ["package-lock.json", ...files].map((file) => [
    file,
    readFileSync(join(ROOT, file), "utf8"),
  ]);
  return hash("sha1", JSON.stringify(contents));
}
