import { type Client, createClient, type KeyValueStorage } from "@askshelf/sdk";
import { useMemo } from "preact/hooks";
import { SERVER, staff, useData, useShop } from "../../../kit/index.ts";
import { tabStorage } from "./use-kept.ts";

/** The shopper's SDK. Its visitor is always a test shopper, kept apart from this browser's own. */
export function useShopClient(): Client {
  const shop = useShop().id;
  return useMemo(() => testClient(shop, tabStorage), [shop]);
}

function testClient(shop: string, storage: KeyValueStorage): Client {
  return createClient({
    server: SERVER,
    shop,
    storage,
    // The SDK asks for a visitor whenever it has none, so a lapsed token never brings a real one.
    fetch: async (address, init) =>
      String(address).endsWith("/visitors")
        ? Response.json(await staff.call("POST /shops/:shop/test-shoppers", { shop }))
        : fetch(address, init),
  });
}

/** Whether rules answer this shop, with no model. Unset until that is known. */
export function useOffline(): boolean | undefined {
  const client = useShopClient();
  return useData((options) => client.getShop(options)).value?.offline;
}
