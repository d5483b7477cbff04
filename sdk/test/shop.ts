import {
  adviser,
  type FakeProvider,
  type RunningServer,
  STILL_WRITING,
  startAskshelf,
  startProvider,
} from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { type Client, type ClientOptions, createClient } from "../src/index.ts";

export const ANSWER = "We do. It is gentle.";
/** A model that writes a sentence and never ends the next. */
export const RAMBLER = adviser([`${ANSWER} And `, STILL_WRITING]);
export const PATIENTLY = { timeout: 30_000 };

interface Shop {
  server: RunningServer;
  provider: FakeProvider;
  connect(options?: Partial<ClientOptions>): Client;
}

/** A real server with the shop "acme" and a fake model, for the tests of one file. */
export function useShop(origin?: () => string): Shop {
  const shop = {
    connect: (options): Client =>
      createClient({ server: shop.server.url, shop: "acme", ...options }),
  } as Shop;

  beforeAll(async () => {
    shop.provider = await startProvider();
    shop.server = await startAskshelf({
      env: { ...shop.provider.env, ASKSHELF_TURN_SECONDS: "120" },
    });
    await shop.server.addShop("acme", {
      origin: origin?.(),
      csv: "id,title,price,url\nmg,Magnesium,12.50,/magnesium",
    });
  });
  beforeEach(() => shop.provider.play(adviser(ANSWER)));
  afterAll(async () => {
    await shop.provider?.close();
    await shop.server?.stop();
  });
  return shop;
}
