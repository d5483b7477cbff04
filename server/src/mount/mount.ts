import type { AddressInfo } from "node:net";
import { warmUpFactCheck } from "@askshelf/agent";
import type { FastifyInstance, RouteOptions } from "fastify";
import { buildApp } from "../app.ts";
import { openDatabase } from "../database/open-database.ts";
import { startEmbedding } from "../embeddings/background.ts";
import { startEvaluator } from "../evaluator/background.ts";
import { addExtensions } from "../extensions/add-extensions.ts";
import type { Extensions } from "../extensions/extensions.ts";
import { startFeedReading } from "../feeds/background.ts";
import type { Api } from "../http/api.ts";
import { turnLogger } from "../log.ts";
import { startSending } from "../outbox/background.ts";
import { createServices, type Services } from "../services.ts";
import type { Settings } from "../settings/settings.ts";
import { startSweeper } from "../sweeper.ts";
import { forwardRequests } from "./forward.ts";

export interface MountOptions {
  extensions?: Extensions;
  /** The host has no routes of its own. */
  isAlone?: boolean;
  addRoutes?(api: Api, services: Services): Promise<void>;
}

export interface Mounted {
  services: Services;
  /** Lets requests and turns finish, and ends the rest. Closing the host does this too. */
  stop(): Promise<void>;
}

type Closer = () => Promise<unknown>;

/** Runs Askshelf inside a Fastify app, for as long as that app lives. */
export async function mountAskshelf(
  host: FastifyInstance,
  given: Settings,
  { extensions = {}, isAlone = false, addRoutes }: MountOptions,
): Promise<Mounted> {
  const settings = { ...given, basePath: host.prefix.replace(/\/+$/, "") };
  const db = await openDatabase(settings.database);
  const services = createServices(settings, db);

  const closers: Closer[] = [() => db.close(), () => services.ledger.finished()];
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => {
    stopping ??= closeInReverse(closers);
    return stopping;
  };

  try {
    await addExtensions(services, extensions);
    const routes: RouteOptions[] = [];
    const api = await buildApp(services, (route) => routes.push(route));
    await addRoutes?.(api, services);
    await api.ready();
    forwardRequests(host, api, isAlone || settings.basePath ? "all" : routes);

    // Node closes only the connections that are idle when it is asked to.
    const release = async (): Promise<void> => {
      await services.traffic.endStreams();
      host.server.closeIdleConnections?.();
      await api.close();
    };
    await startWork(services, closers, release);
    host.server.once("listening", () => {
      // For links, unless there is a public address. The routes share this very object.
      const { address, port } = host.server.address() as Partial<AddressInfo>;
      if (port) Object.assign(settings, { port }, !isAlone && { host: address });
    });
    // Not awaited: Fastify gives this hook less time than a turn may take. `onClose` has no limit.
    host.addHook("preClose", async () => void stop().catch(() => {}));
    host.addHook("onClose", stop);
    return { services, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Adds a closer for each thing that it starts. */
async function startWork(services: Services, closers: Closer[], release: Closer): Promise<void> {
  const { instance, afterwork, turns, embedder, log } = services;
  closers.push(
    () => instance.stop(),
    () => afterwork.stop(),
  );
  await instance.start();
  turns.watchers.push(turnLogger(log));
  // A time-out can begin a turn until the sweeper has stopped.
  closers.push(() => turns.finished());
  closers.push((await startSweeper(services)).stop);
  warmUpFactCheck();
  closers.push(release, () => turns.finished());

  closers.push(startSending(services).stop);
  closers.push(startFeedReading(services).stop);
  closers.push(startEvaluator(services).stop);
  if (embedder) closers.push(startEmbedding(services, embedder).stop);
  closers.push(() => {
    log.info({ turns: turns.count }, "Stopping.");
    return services.traffic.stop();
  });
}

async function closeInReverse(closers: Closer[]): Promise<void> {
  for (const close of closers.toReversed()) await close();
}
