// The process that owns the embedded database. It speaks PostgreSQL's protocol on loopback,
// under a random password that only the folder's owner can read.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { createFolder, openEngine } from "./engine.ts";
import { folderPaths, lockFolder } from "./folder.ts";
import { serveConnection } from "./serve-connection.ts";
import { SharedSession } from "./shared-session.ts";
import { keepUp } from "./upkeep.ts";

const FIRST_LEASE_MS = 5_000;
const UPKEEP_MS = 10_000;

async function host(dataDir: string): Promise<void> {
  const unlock = lockFolder(dataDir);
  if (!unlock) return;

  // A stop signal to all of a service's processes must not cut off the server's last commits.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
  process.title = "askshelf-database";
  process.umask(0o077);

  const paths = folderPaths(dataDir);
  rmSync(paths.address, { force: true });
  if (!existsSync(paths.data)) {
    // Creating takes memory that is never given back, so the starter then starts another host.
    await createFolder(paths.data);
    return unlock();
  }
  const session = new SharedSession(await openEngine(paths.data));
  const password = randomBytes(24).toString("hex");
  const sockets = new Set<Socket>();
  const leases = new Set<Socket>();

  const stopIfUnused = async (): Promise<void> => {
    if (leases.size > 0) return;
    server.close();
    for (const path of [paths.address, paths.pid]) rmSync(path, { force: true });
    for (const socket of sockets) socket.destroy();
    await session.exclusively(async (engine) => {
      await engine.close();
      unlock();
      process.exit(0);
    });
  };

  const server = createServer({ allowHalfOpen: true, noDelay: true }, async (socket) => {
    sockets.add(socket);
    await serveConnection(socket, { session, password, onLease: () => leases.add(socket) });
    sockets.delete(socket);
    if (leases.delete(socket)) await stopIfUnused();
    socket.destroySoon();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const { port } = server.address() as AddressInfo;
  const address = `postgres://postgres:${password}@127.0.0.1:${port}/postgres?sslmode=disable`;
  writeFileSync(paths.pid, String(process.pid));
  writeFileSync(paths.address, address);
  setTimeout(stopIfUnused, FIRST_LEASE_MS);
  setInterval(() => keepUp(session).catch(console.error), UPKEEP_MS);
}

await host(process.argv[2] ?? "");
// The starter may be gone by now, which is no fault.
process.send?.("started", () => {});
