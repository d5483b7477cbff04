import { execFileSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findChromium(): string | undefined {
  // The shell is the same engine without the browser's own windows, so a page costs far less.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap(findOnPath);
  return process.env.TEST_CHROMIUM || [...onPath, MAC_CHROME].find(existsSync);
}

export function findNginx(): string | undefined {
  // Debian keeps it off an ordinary user's PATH.
  return process.env.TEST_NGINX || [...findOnPath("nginx"), "/usr/sbin/nginx"].find(existsSync);
}

/** The `bin` folder of a PostgreSQL 17 or later that has pgvector. */
export function findPostgres(): string | undefined {
  const onPath = findOnPath("initdb").map((path) => dirname(realpathSync(path)));
  return process.env.TEST_POSTGRES_BIN || onPath.find(isUsablePostgres);
}

function isUsablePostgres(bin: string): boolean {
  if (!existsSync(join(bin, "pg_config"))) return false;
  const ask = (option: string): string => String(execFileSync(join(bin, "pg_config"), [option]));
  const major = Number(/\d+/.exec(ask("--version"))?.[0]);
  return major >= 17 && existsSync(join(ask("--sharedir").trim(), "extension/vector.control"));
}

function findOnPath(name: string): string[] {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, name)).filter(existsSync);
}
