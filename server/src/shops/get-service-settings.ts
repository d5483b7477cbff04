import { ServiceSettings } from "@askshelf/protocol";
import { type Queryable, queryOne, sql } from "../database/database.ts";

export async function getServiceSettings(db: Queryable, shopId: string): Promise<ServiceSettings> {
  const statement = sql`select service from shops where id = ${shopId}`;
  return ServiceSettings.parse((await queryOne<{ service: unknown }>(db, statement)).service);
}
