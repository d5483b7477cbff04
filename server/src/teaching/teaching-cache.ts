import { guideText, type Lesson, LessonIndex } from "@askshelf/agent";
import { type Queryable, sql } from "../database/database.ts";
import { ShopCache } from "../shops/shop-cache.ts";
import type { Shop } from "../shops/shops.ts";
import { rulesOfVersion } from "./guide-rows.ts";

export interface SampleLesson {
  id: string;
  lesson: Lesson;
}

export interface Teaching {
  /** For the system prompt. Empty if there is none. */
  guide: string;
  lessons: LessonIndex<SampleLesson>;
}

export const NO_LESSONS: Teaching["lessons"] = new LessonIndex([]);

/** Each shop's published guide and active samples, read again when its `teachingVersion` rises. */
export class TeachingCache {
  private readonly shops = new ShopCache<Teaching>(200);

  constructor(private readonly db: Queryable) {}

  async of({ id, teachingVersion, guideVersion }: Shop): Promise<Teaching> {
    if (teachingVersion === 0) return { guide: "", lessons: NO_LESSONS };
    return this.shops.get(id, teachingVersion, async () => {
      const samples = await readActiveLessons(this.db, id);
      const rules = await rulesOfVersion(this.db, id, guideVersion);
      return { guide: guideText(rules), lessons: new LessonIndex(samples) };
    });
  }
}

/** Newest first. */
export function readActiveLessons(db: Queryable, shopId: string): Promise<SampleLesson[]> {
  return db.query(sql`
    select id, lesson from samples
    where shop_id = ${shopId} and not retired
    order by created_at desc`);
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
