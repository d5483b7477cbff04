import type { AuditEntry } from "@askshelf/protocol";
import type { FastifyReply } from "fastify";
import { type Queryable, sql } from "../database/database.ts";
import type { Staff } from "./sessions.ts";

/**
 * Records a request in each of the shops' logs: never its body or query, which may hold a message.
 * Await it before acting, so that nothing is done unrecorded.
 */
export async function audit(
  db: Queryable,
  reply: FastifyReply,
  { kind, id, name }: Staff,
  shopIds: string[],
): Promise<void> {
  const { method, routeOptions, params } = reply.request;
  const { shop: _, ...resource } = params as Record<string, string>;
  const entries = await db.query<{ id: string }>(sql`
    insert into audit_entries (shop_id, actor, route, resource)
    select
      unnest(${shopIds}::text[]),
      ${JSON.stringify({ kind, id, name })}::json,
      ${`${method} ${routeOptions.url}`}::text,
      ${JSON.stringify(resource)}::json
    returning id`);

  reply.raw.once("finish", () => {
    const ids = entries.map(({ id }) => id);
    db.query(
      sql`update audit_entries set status = ${reply.statusCode} where id = any(${ids})`,
    ).catch((err) => reply.log.error({ err }, "An audit entry did not get its status."));
  });
}

/** Newest first. */
export async function listAuditEntries(
  db: Queryable,
  shopId: string,
  { before, limit }: { before?: number; limit: number },
): Promise<AuditEntry[]> {
  const rows = await db.query<Omit<AuditEntry, "id" | "at"> & { id: string; at: Date }>(sql`
    select id, created_at as at, actor, route, resource, status
    from audit_entries
    where shop_id = ${shopId} and id < ${before ?? Number.MAX_SAFE_INTEGER}
    order by id desc
    limit ${limit}`);
  return rows.map((row) => ({ ...row, id: Number(row.id), at: row.at.toISOString() }));
}
