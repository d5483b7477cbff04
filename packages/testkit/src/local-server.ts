import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export interface LocalServer {
  url: string;
  port: number;
  close(): Promise<void>;
}

/** An HTTP server on a free loopback port. */
export async function serveLocally(listener: RequestListener): Promise<LocalServer> {
  // Closing an idle connection would race a busy client that is about to use it again.
  const server = createServer({ keepAliveTimeout: 0 }, listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/**
 * A port that stays free while its server starts or restarts. It is below those that the system
 * hands out, and this process keeps the UDP port of that number so that no other test picks it.
 */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_000);
  const claim = createSocket("udp4").unref();
  try {
    await once(claim.bind(port, "127.0.0.1"), "listening");
    const probe = createServer();
    await once(probe.listen(port, "127.0.0.1"), "listening");
    await once(probe.close(), "close");
    return port;
  } catch (error) {
    claim.close();
    if (!/EADDRINUSE|EACCES/.test(String(error))) throw error;
    return freePort();
  }
}
