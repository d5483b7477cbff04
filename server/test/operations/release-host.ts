import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmod, mkdir, mkdtemp, readFile, readlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { eventsOf, freePort, Shopper } from "@askshelf/testkit";
import { packagePath } from "../../src/paths.ts";
import { newerBuild } from "./databases.ts";

const run = promisify(execFile);

// Stands in for `sudo -n systemctl start|stop askshelf`, and so for systemd.
const SUDO = `#!/usr/bin/env bash
cd "$ASKSHELF_HOME"
if [[ $3 == stop ]]; then
  [[ ! -e pid ]] || kill "$(<pid)"
  while [[ -e pid ]]; do sleep 0.02; done
elif [[ ! -e pid ]]; then
  export ASKSHELF_MAINTENANCE_FILE=$PWD/maintenance
  setsid bash -c 'node current/server/dist/cli.js serve & echo $! >pid; wait; rm pid' \\
    </dev/null >>server.log 2>&1 9>&- &
  until [[ -s pid ]]; do sleep 0.02; done
fi
`;

/** An installation's folder as the server that `deploy/release` runs on. */
export async function releaseHost(installation, settings = {}) {
  const { folder } = installation;
  const port = await freePort();
  const variables = { ...installation.env, ...settings, PORT: port, ASKSHELF_RATE_LIMIT: "off" };
  const lines = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
  await installation.write(".env", lines.join("\n"));
  await mkdir(join(folder, "bin"));
  await chmod(await installation.write("bin/sudo", SUDO), 0o755);
  const env = {
    PATH: `${folder}/bin:${dirname(process.execPath)}:${process.env.PATH}`,
    NODE_OPTIONS: process.env.TEST_NODE_OPTIONS,
    ASKSHELF_HOME: folder,
  };

  function start(script, args, input) {
    const child = spawn(packagePath(`deploy/${script}`), args, { env, detached: true });
    child.stdin.on("error", () => {}).end(input);
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => (output += text));
    const ended = once(child, "close").then(([code]) => ({ code, output }));
    return Object.assign(ended, { child, output: () => output });
  }

  return {
    url: `http://127.0.0.1:${port}`,
    path: (name) => join(folder, name),
    current: () => readlink(join(folder, "current")),
    install: (bundle) => start("release", ["install"], bundle),
    recover: () => start("release", ["recover"]),
    command: (...args) => start("askshelf", args),
    service: (action) => run("sudo", ["-n", "systemctl", action, "askshelf"], { env }),

    /** This build, perhaps with one more migration. `change` may spoil its files. */
    async bundle(migration, change) {
      const parent = await mkdtemp(join(folder, "bundle-"));
      const root = join(await newerBuild(parent, "select"), "../../..");
      if (migration) await writeFile(join(root, "migrations/901-newest.sql"), migration);
      await change?.(root);
      await run("tar", ["-czf", `${root}.tgz`, "-C", root, "."]);
      return readFile(`${root}.tgz`);
    },
  };
}

/** Shoppers who write without pause. It notes what they were told. */
export async function startTraffic(url) {
  const shoppers = await Promise.all([1, 2].map(() => Shopper.arrive(url, "acme")));
  const acknowledged = [];
  const refusals = new Set();
  let isOver = false;

  async function write(shopper) {
    while (!isOver) {
      const id = randomUUID();
      const response = await shopper.request(`${shopper.path}/messages`, {
        body: { id, text: "Do you have magnesium?" },
        headers: { origin: "https://shop.example" },
      });
      if (response.ok) {
        // A server that is killed cuts its streams.
        try {
          for await (const { type } of eventsOf(response)) {
            if (type === "accepted") acknowledged.push(id);
          }
        } catch {}
      } else {
        const { error } = await response.json();
        const isUsable = ["retry-after", "access-control-allow-origin"].every((name) =>
          response.headers.has(name),
        );
        refusals.add(`${response.status} ${error.code} ${isUsable}`);
      }
      await sleep(100);
    }
  }
  const writing = Promise.all(shoppers.map(write));

  return {
    acknowledged,
    refusals,
    async stop() {
      isOver = true;
      await writing;
    },
  };
}
