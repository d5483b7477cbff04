import type { AddressInfo } from "node:net";
import { warmUpFactCheck } from "@askshelf/agent";
import { openDatabase } from "./database/open-database.ts";
import { addDemoOwner } from "./demo/demo-owner.ts";
import { demoRoutes } from "./demo/routes.ts";
import { addSampleConversations } from "./demo/sample-conversations.ts";
import { seedDemo } from "./demo/seed-demo.ts";
import { startEmbedding } from "./embeddings/background.ts";
import { messageOf, SetupError } from "./errors.ts";
import { startEvaluator } from "./evaluator/background.ts";
import { startFeedReading } from "./feeds/background.ts";
import type { Api } from "./http/api.ts";
import { buildApp } from "./http/app.ts";
import { demoFiles } from "./http/static-files.ts";
import { startSweeper } from "./instance/sweeper.ts";
import { turnLogger } from "./log.ts";
import { startSending } from "./outbox/background.ts";
import { createServices } from "./services.ts";
import { type Settings, serverUrl } from "./settings/settings.ts";

export interface Server {
  url: string;
  /** Of the demo's owner, on the start that added them. */
  demoPassword?: string;
  /** Lets running turns finish first. */
  close(): Promise<void>;
}

export async function startServer(settings: Settings, { demo = false } = {}): Promise<Server> {
  const db = await openDatabase(settings.database);
  const services = createServices(settings, db);
  const closers = [
    () => db.close(),
    () => services.instance.stop(),
    () => services.afterwork.stop(),
  ];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };

  try {
    await services.instance.start();
    // A time-out can begin a turn until the sweeper has stopped.
    closers.push(() => services.turns.finished());
    closers.push((await startSweeper(services)).stop);

    warmUpFactCheck();
    const api = await buildApp(services);
    closers.push(() => api.close());
    closers.push(() => services.turns.finished());
    services.turns.watchers.push(turnLogger(services.log));
    // The demo's links need the port, so it is seeded after listening, and requests wait for it.
    let seeding: Promise<string[]> | undefined;
    if (demo) await demoFiles(api.addHook("onRequest", async () => void (await seeding)));
    if (demo) await demoRoutes(api, services);

    services.settings = { ...settings, port: await listen(api, settings) };
    const url = serverUrl(services.settings);
    if (demo) seeding = seedDemo(db, url, ownUrl(api));
    const demoPassword = seeding && (await addDemoOwner(db, await seeding));
    const demoShops = (await seeding) ?? [];
    services.afterwork.add("samples", (signal) =>
      addSampleConversations(services, demoShops, signal),
    );

    closers.push(startSending(services).stop);
    closers.push(startFeedReading(services).stop);
    closers.push(startEvaluator(services).stop);
    if (services.embedder) closers.push(startEmbedding(services, services.embedder).stop);
    closers.push(() => {
      services.log.info({ turns: services.turns.count }, "Stopping.");
      if (services.turns.count > 0) console.log("Stopping when the running turns have finished…");
      return services.traffic.stop();
    });
    return { url, demoPassword, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Not the public address, which may lead to a proxy or to another instance. */
function ownUrl(api: Api): string {
  const { address, family, port } = api.server.address() as AddressInfo;
  const host = { "0.0.0.0": "127.0.0.1", "::": "::1" }[address] ?? address;
  return `http://${family === "IPv6" ? `[${host}]` : host}:${port}`;
}

async function listen(api: Api, { host, port }: Settings): Promise<number> {
  // Apart, so that a fault in the routes is not blamed on the port.
  await api.ready();
  try {
    await api.listen({ host, port });
    return (api.server.address() as AddressInfo).port;
  } catch (error) {
    throw new SetupError(
      (error as NodeJS.ErrnoException).code === "EADDRINUSE"
        ? `Port ${port} is already in use; stop what is using it, or set PORT or --port.`
        : `Could not listen on HOST ${host} and PORT ${port}: ${messageOf(error)}.`,
    );
  }
}
