import cors, { type FastifyCorsOptions } from "@fastify/cors";
import type { FastifyReply, FastifyRequest } from "fastify";
import { isOutage } from "../database/outage.ts";
import { Refusal } from "../errors.ts";
import type { Services } from "../services.ts";
import type { Settings } from "../settings/settings.ts";
import { isOriginOfAnyShop, type Shop } from "../shops/shops.ts";
import type { Api } from "./api.ts";

const CORS: FastifyCorsOptions = {
  origin: true,
  methods: ["GET", "POST", "PUT", "PATCH", "DELETE"],
  exposedHeaders: ["retry-after", "x-request-id"],
  maxAge: 7200,
};

/**
 * A preflight has no token, so it cannot tell the shop. It passes for an origin of any shop,
 * and `requireOrigin` then holds the request itself to its own shop's list.
 */
export async function allowShopOrigins(
  api: Api,
  { db, settings, traffic }: Services,
): Promise<void> {
  await api.register(cors, {
    delegator: async (request: FastifyRequest): Promise<FastifyCorsOptions> => {
      // The widget's files and the API description are public.
      if (!request.url.startsWith("/v1/")) return { origin: "*" };
      // The guard holds a shopper to their own shop's list, so a second lookup would add nothing.
      if (request.routeOptions.config.access === "shopper") return CORS;
      // The database may be closed by now, and any page may read that the server is stopping.
      if (traffic.isStopping) return CORS;
      const origin = foreignOrigin(settings, request);
      try {
        if (origin === undefined || (await isOriginOfAnyShop(db, origin))) return CORS;
      } catch (error) {
        // A failed preflight would hide the 503 from the page. The request itself is still checked.
        if (request.method === "OPTIONS" && isOutage(error)) return { ...CORS, maxAge: 0 };
        throw error;
      }
      throw notAllowed(origin);
    },
  });
}

/** For a refusal that is made without knowing whether the origin is allowed. */
export function letAnyPageRead(reply: FastifyReply): void {
  reply.header("access-control-allow-origin", "*");
  reply.header("access-control-expose-headers", "retry-after, x-request-id");
}

export function requireOrigin(
  settings: Settings,
  shop: Pick<Shop, "origins">,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const origin = foreignOrigin(settings, request);
  if (origin === undefined || shop.origins.includes(origin)) return;
  reply.removeHeader("access-control-allow-origin");
  throw notAllowed(origin);
}

/** The request's origin, unless it has none or it is the server's own. */
function foreignOrigin({ publicUrl }: Settings, request: FastifyRequest): string | undefined {
  const { origin } = request.headers;
  const own = [
    `http://${request.host}`,
    `https://${request.host}`,
    publicUrl && new URL(publicUrl).origin,
  ];
  return own.includes(origin) ? undefined : origin;
}

function notAllowed(origin: string): Refusal {
  return new Refusal(
    "origin_not_allowed",
    `${origin} is not on the shop's list of origins; add it with "askshelf shop set --origin".`,
  );
}
