import { NewShop, ShopChange, ShopDetails } from "@askshelf/protocol";
import { shopOf, userOf } from "../access/caller.ts";
import { queryOne, sql } from "../database/database.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { listInstalls } from "./installs.ts";
import { lockShop } from "./lock-shop.ts";
import { addOwnedShop } from "./owned-shops.ts";
import { getShop, type Shop, updateShop } from "./shops.ts";

const response = { 200: ShopDetails };

export function staffShopRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.post(
    "/v1/staff/shops",
    {
      config: { access: "user" },
      schema: { summary: "Add a shop, if you own all the others", body: NewShop, response },
    },
    async (request) => {
      await addOwnedShop(db, userOf(request).id, request.body);
      return detailsOf(services, await getShop(db, request.body.id));
    },
  );

  api.get(
    "/v1/staff/shops/:shop",
    {
      config: { access: "operator" },
      schema: { summary: "The shop's settings, and how far it is set up", response },
    },
    (request) => detailsOf(services, shopOf(request)),
  );

  api.patch(
    "/v1/staff/shops/:shop",
    {
      config: { access: "owner" },
      schema: { summary: "Replace the fields that are given", body: ShopChange, response },
    },
    async (request) => {
      const { id } = shopOf(request);
      await db.transaction(async (tx) => {
        await lockShop(tx, id);
        await updateShop(tx, { ...(await getShop(tx, id)), ...request.body });
      });
      return detailsOf(services, await getShop(db, id));
    },
  );
}

async function detailsOf({ db, settings, indexes }: Services, shop: Shop): Promise<ShopDetails> {
  const { hasConversations } = await queryOne<{ hasConversations: boolean }>(
    db,
    sql`select exists (select from conversations where shop_id = ${shop.id}) as "hasConversations"`,
  );
  return {
    ...shop,
    hasConversations,
    publicUrl: settings.publicUrl ?? null,
    products: (await indexes.products(shop)).documents.length,
    installs: await listInstalls(db, shop),
  };
}
