import { spawn } from "node:child_process";
import { chmod, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stopProcess } from "./installation.ts";
import { freePort, type LocalServer } from "./local-server.ts";
import { findNginx } from "./programs.ts";

const TEMP_PATHS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** A real nginx in front of `upstream`, with every proxy setting but `settings` at its default. */
export function startNginx(upstream: string, settings = ""): Promise<LocalServer> {
  return runNginx(
    (address) => `server { listen ${address}; location / { proxy_pass ${upstream}; ${settings} } }`,
  );
}

/** A real nginx with the repository's sample, in which only the addresses are changed. */
export async function startSampleNginx(upstream: string): Promise<LocalServer> {
  const sample = await readFile(new URL("../../../deploy/nginx.conf", import.meta.url), "utf8");
  return runNginx((address) =>
    sample
      .replace("listen 80;", `listen ${address};`)
      .replace("listen [::]:80;", "")
      .replace("http://127.0.0.1:8787", upstream),
  );
}

async function runNginx(serverAt: (address: string) => string): Promise<LocalServer> {
  const prefix = await mkdtemp(join(tmpdir(), "askshelf-nginx-"));
  // Started by root, its workers run as another user.
  await chmod(prefix, 0o755);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const config = `daemon off; pid nginx.pid; events {}
    http {
      access_log off;
      ${TEMP_PATHS.map((name) => `${name}_temp_path ${name};`).join(" ")}
      ${serverAt(`127.0.0.1:${port}`)}
    }`;
  await writeFile(join(prefix, "nginx.conf"), config);

  const child = spawn(findNginx() ?? "nginx", ["-p", prefix, "-c", "nginx.conf", "-e", "stderr"]);
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  while (!(await fetch(`${url}/healthz`).catch(() => null))) {
    if (child.exitCode !== null) throw new Error(`nginx did not start: ${log}`);
    await sleep(50);
  }

  return {
    url,
    port,
    async close() {
      await stopProcess(child, "SIGTERM");
      await rm(prefix, { recursive: true, force: true });
    },
  };
}
