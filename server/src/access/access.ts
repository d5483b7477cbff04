import type { Role } from "@askshelf/protocol";
import type { RouteOptions } from "fastify";

/**
 * Who may call a route: anyone, a visitor, any signed-in staff user,
 * or staff with at least this role in the shop that the path leads to.
 */
export type Access = "open" | "shopper" | "user" | Role;

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
    /** Default: every staff request that may change something. */
    audited?: boolean;
  }
}

/** `/v1/staff/shops/:shop/…`, or `/v1/staff/<table>/:id/…` for a table with `id` and `shop_id`. */
const STAFF_PATH = /^\/v1\/staff\/(?:shops\/:shop|(?<table>[a-z_]+)\/:id)(?:\/|$)/;

/** The table whose row names a staff route's shop. Nothing if the path names the shop itself. */
export function tableOf(url: string): string | undefined {
  return STAFF_PATH.exec(url)?.groups?.table;
}

/** Why the guard could not protect this route, if so. */
export function faultOf({ url, config, schema }: RouteOptions): string | undefined {
  const access = config?.access;
  if (!access) return 'declares no access; give it config: { access: "open", "shopper" or a role }';
  if (access === "open") return undefined;
  if (schema?.hide) return "needs a token, so it must be listed in /openapi.json";
  if (access === "shopper" || access === "user" || STAFF_PATH.test(url)) return undefined;
  return "needs a role, so it must be under /v1/staff/shops/:shop or /v1/staff/<table>/:id";
}
