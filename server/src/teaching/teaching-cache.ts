import { guideText, type Lesson, LessonIndex } from "@askshelf/agent";
import { LRUCache } from "lru-cache";
import { type Queryable, sql } from "../database/database.ts";
import type { Shop } from "../shops/shops.ts";
import { rulesOfVersion } from "./guide-rows.ts";

export interface Teaching {
  /** For the system prompt. Empty if there is none. */
  guide: string;
  lessons: LessonIndex<{ id: string; lesson: Lesson }>;
}

export const NO_LESSONS: Teaching["lessons"] = new LessonIndex([]);

/** Each shop's published guide and active samples, read again when its `teachingVersion` rises. */
export class TeachingCache {
  private readonly shops = new LRUCache<string, { version: number; teaching: Teaching }>({
    max: 200,
  });

  constructor(private readonly db: Queryable) {}

  async of(shop: Shop): Promise<Teaching> {
    const version = shop.teachingVersion;
    if (version === 0) return { guide: "", lessons: NO_LESSONS };
    const known = this.shops.get(shop.id);
    if (known?.version === version) return known.teaching;

    const samples = await this.db.query<{ id: string; lesson: Lesson }>(sql`
      select id, lesson from samples where shop_id = ${shop.id} and not retired order by created_at desc`);
    const rules = await rulesOfVersion(this.db, shop.id, shop.guideVersion);
    const teaching = { guide: guideText(rules), lessons: new LessonIndex(samples) };
    this.shops.set(shop.id, { version, teaching });
    return teaching;
  }
}

/**
 * Call it in the transaction that changes the guide or a sample. It also locks the shop's row.
 * The number comes from a sequence, so that a shop made again under its old id repeats none.
 */
export async function markTeachingChanged(tx: Queryable, shopId: string): Promise<void> {
  await tx.query(
    sql`update shops set teaching_version = nextval('teaching_versions') where id = ${shopId}`,
  );
}
