import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { requireOrigin } from "../http/origins.ts";
import type { Services } from "../services.ts";
import { getShop, type Shop } from "./shops.ts";

export const ShopParams = z.object({ shop: z.string() });

/** The shop named in the path, if the request's origin may use it. */
export async function requireShop(
  { db, settings }: Services,
  request: FastifyRequest & { params: { shop: string } },
  reply: FastifyReply,
): Promise<Shop> {
  const shop = await getShop(db, request.params.shop);
  requireOrigin(settings, shop, request, reply);
  return shop;
}
