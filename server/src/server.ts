import { randomUUID } from "node:crypto";
import type { AddressInfo } from "node:net";
import Fastify, { type FastifyInstance } from "fastify";
import { addDemoOwner } from "./demo/demo-owner.ts";
import { demoRoutes } from "./demo/routes.ts";
import { addSampleConversations } from "./demo/sample-conversations.ts";
import { seedDemo } from "./demo/seed-demo.ts";
import { messageOf, SetupError } from "./errors.ts";
import type { Api } from "./http/api.ts";
import { refuseUnknownRoute, replyWithError } from "./http/error-replies.ts";
import { demoFiles } from "./http/static-files.ts";
import { mountAskshelf } from "./mount/mount.ts";
import type { Services } from "./services.ts";
import { type Settings, serverUrl } from "./settings/settings.ts";

export interface Server {
  url: string;
  /** Of the demo's owner, on the start that added them. */
  demoPassword?: string;
  /** Lets running turns finish first. */
  close(): Promise<void>;
}

/** The plugin in an otherwise empty app, with a listener. */
export async function startServer(settings: Settings, { demo = false } = {}): Promise<Server> {
  // The demo's links need the port, so it is seeded after listening, and requests wait for it.
  let seeding: Promise<string[]> | undefined;
  const addDemo = async (api: Api, services: Services): Promise<void> => {
    await demoFiles(api.addHook("onRequest", async () => void (await seeding)));
    await demoRoutes(api, services);
  };

  const app = emptyApp();
  const { services, stop } = await mountAskshelf(app, settings, {
    isAlone: true,
    addRoutes: demo ? addDemo : undefined,
  });
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    if (!closing && services.turns.count > 0) {
      console.log("Stopping when the running turns have finished…");
    }
    // It listens until the end, to answer probes and a shopper's Stop.
    closing ??= stop().finally(() => app.close());
    return closing;
  };

  try {
    await listen(app, settings);
    const url = serverUrl(services.settings);
    if (demo) seeding = seedDemo(services.db, url, ownUrl(app));
    const demoPassword = seeding && (await addDemoOwner(services.db, await seeding));
    const demoShops = (await seeding) ?? [];
    services.afterwork.add("samples", (signal) =>
      addSampleConversations(services, demoShops, signal),
    );
    return { url, demoPassword, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** It answers only what no route can match: a malformed address, or an unknown method. */
function emptyApp(): FastifyInstance {
  return Fastify({
    frameworkErrors: replyWithError,
    forceCloseConnections: true,
    return503OnClosing: false,
  })
    .setGenReqId(() => randomUUID())
    .setErrorHandler(replyWithError)
    .setNotFoundHandler(refuseUnknownRoute);
}

/** Not the public address, which may lead to a proxy or to another instance. */
function ownUrl(app: FastifyInstance): string {
  const { address, family, port } = app.server.address() as AddressInfo;
  const host = { "0.0.0.0": "127.0.0.1", "::": "::1" }[address] ?? address;
  return `http://${family === "IPv6" ? `[${host}]` : host}:${port}`;
}

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<void> {
  try {
    // Past the default queue of 511, a burst of shoppers would be dropped unanswered.
    await app.listen({ host, port, backlog: 4096 });
  } catch (error) {
    throw new SetupError(
      (error as NodeJS.ErrnoException).code === "EADDRINUSE"
        ? `Port ${port} is already in use; stop what is using it, or set PORT or --port.`
        : `Could not listen on HOST ${host} and PORT ${port}: ${messageOf(error)}.`,
    );
  }
}
