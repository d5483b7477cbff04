import { Role, type ShopRole } from "@askshelf/protocol";
import type { FastifyReply, FastifyRequest } from "fastify";
import { raw } from "sql-template-tag";
import { type Queryable, sql } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { requireOrigin } from "../http/origins.ts";
import { isUuid } from "../is-uuid.ts";
import { findKey } from "../keys/keys.ts";
import type { Services } from "../services.ts";
import { getShop } from "../shops/shops.ts";
import { audit } from "../staff/audit.ts";
import { findSession, type Staff } from "../staff/sessions.ts";
import { tableOf } from "./access.ts";
import type { Actor } from "./caller.ts";

const isAudited = ({ method, routeOptions }: FastifyRequest): boolean =>
  routeOptions.config.audited ?? (method !== "GET" && method !== "HEAD");

/** For a route that is about no one shop. */
export async function admitUser(
  { db, settings }: Services,
  token: string,
  reply: FastifyReply,
): Promise<Staff> {
  const user = await requireStaff(db, token);
  if (user.kind !== "user") throw new Refusal("forbidden", "This is for users, not API keys.");
  const shopIds = user.shops.map(({ id }) => id);
  const shops = await Promise.all(shopIds.map((id) => getShop(db, id)));
  const origins = shops.flatMap((shop) => shop.origins);
  requireOrigin(settings, { origins }, reply.request, reply);
  if (isAudited(reply.request)) await audit(db, reply, user, shopIds);
  return user;
}

export async function admitActor(
  { db, settings }: Services,
  token: string,
  reply: FastifyReply,
  least: Role,
): Promise<Actor> {
  const { request } = reply;
  const staff = await requireStaff(db, token);
  const { id, role } = await roleFor(db, staff, request);
  const shop = await getShop(db, id);
  requireOrigin(settings, shop, request, reply);
  // Before the role is checked, so that the owner sees refused attempts too.
  if (isAudited(request)) await audit(db, reply, staff, [shop.id]);
  if (Role.options.indexOf(role) < Role.options.indexOf(least)) {
    throw new Refusal("forbidden", `This needs the role ${least}, and yours is ${role}.`);
  }
  const { shops: _, ...who } = staff;
  return { ...who, role, shop };
}

async function requireStaff(db: Queryable, token: string): Promise<Staff> {
  const staff = (await findSession(db, token)) ?? (await findKey(db, token));
  if (staff) return staff;
  throw new Refusal(
    "unauthorized",
    'Sign in at POST /v1/staff/login, or send a key from "askshelf key add".',
  );
}

/** Another shop's resource gets the same answer as one that does not exist. */
async function roleFor(db: Queryable, staff: Staff, request: FastifyRequest): Promise<ShopRole> {
  const params = request.params as { shop?: string; id?: string };
  const table = tableOf(request.routeOptions.url ?? "");
  if (!table) {
    const role = staff.shops.find(({ id }) => id === params.shop);
    if (role) return role;
    throw new Refusal("forbidden", "You have no role in this shop.");
  }

  // The table's name comes from the route's pattern, never from the request.
  const rows = isUuid(params.id)
    ? await db.query<{ shopId: string }>(
        sql`select shop_id as "shopId" from ${raw(table)} where id = ${params.id}`,
      )
    : [];
  const role = staff.shops.find(({ id }) => rows.some(({ shopId }) => shopId === id));
  if (role) return role;
  throw new Refusal("not_found", `Your shops' ${table} have none with this id.`);
}
