import { checkText, type Lesson, linkPrices } from "@askshelf/agent";
import type { Sample, SampleChange, SamplePage } from "@askshelf/protocol";
import type { Sql } from "sql-template-tag";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { storable } from "../database/storable.ts";
import { Refusal } from "../errors.ts";
import { isoTime } from "../iso-time.ts";
import { openShelf } from "../search/shelf.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { readTaught } from "./lessons-for-turn.ts";
import { markTeachingChanged } from "./teaching-cache.ts";

/** Every question is compared with each of them. */
const MOST_ACTIVE = 2000;

type Row = Pick<
  Sample,
  "id" | "retired" | "inGuide" | "leftOut" | "conversationId" | "author" | "createdAt"
> & {
  lesson: Lesson;
  revision: number;
};

export interface SampleListing {
  retired: boolean;
  q?: string;
  offset: number;
  limit: number;
}

export async function listSamples(
  services: Services,
  shop: Shop,
  { retired, q = "", offset, limit }: SampleListing,
): Promise<SamplePage> {
  const words = sql`
    concat_ws(' ', s.lesson ->> 'question', s.lesson ->> 'reply', s.lesson ->> 'note')`;
  const which = sql`
    s.shop_id = ${shop.id} and s.retired = ${retired}
    and strpos(lower(${words}), lower(${storable(q)})) > 0`;
  const { total } = await queryOne<{ total: number }>(
    services.db,
    sql`select count(*)::int as total from samples s where ${which}`,
  );
  const rows = await selectSamples(services.db, which, sql`offset ${offset} limit ${limit}`);
  return { samples: await Promise.all(rows.map((row) => present(services, shop, row))), total };
}

export async function getSample(services: Services, shop: Shop, id: string): Promise<Sample> {
  return present(services, shop, await getRow(services.db, id));
}

/** A change of its words or its state also makes it new to the next draft of the guide. */
export async function changeSample(
  services: Services,
  shop: Shop,
  id: string,
  { retired, ...fields }: SampleChange,
): Promise<Sample> {
  const old = await getRow(services.db, id);
  const given: Partial<Lesson> = JSON.parse(JSON.stringify(fields), (_, value) =>
    typeof value === "string" ? storable(value) : value,
  );
  const isRewritten = given.reply !== undefined || given.productIds !== undefined;
  const { text: todays } = await readTaught(openShelf(services, shop), old.lesson);
  const lesson = isRewritten
    ? await withProducts(services, shop, { ...old.lesson, reply: todays, ...given })
    : { ...old.lesson, ...given };
  const isEdited = JSON.stringify(lesson) !== JSON.stringify(old.lesson);

  await services.db.transaction(async (tx) => {
    await markTeachingChanged(tx, shop.id);
    if (old.retired && retired === false) await requireRoomForSample(tx, shop.id);
    const changed = await tx.query(sql`
      update samples
      set lesson = ${JSON.stringify(lesson)}, retired = ${retired ?? old.retired},
        revision = revision + ${Number(isEdited)}
      where id = ${id} and revision = ${old.revision}
      returning id`);
    if (changed.length === 0) {
      throw new Refusal("conflict", "A colleague has just changed this sample; look at it again.");
    }
  });
  return getSample(services, shop, id);
}

/** Checks the lesson's cards, and ties the prices in its reply to their products. */
export async function withProducts(
  services: Services,
  shop: Shop,
  lesson: Lesson,
): Promise<Lesson> {
  const productIds = [...new Set(lesson.productIds.map(storable))];
  const products = await openShelf(services, shop).read([
    ...new Set([...productIds, ...lesson.focusIds]),
  ]);
  const missing = productIds.find((id) => !products.some((product) => product.id === id));
  if (missing) {
    throw new Refusal("invalid_request", `The catalog has no product "${missing}"; leave it out.`);
  }
  return { ...lesson, productIds, prices: linkPrices(lesson.reply, products) };
}

export async function requireRoomForSample(tx: Queryable, shopId: string): Promise<void> {
  const statement = sql`
    select count(*)::int from samples where shop_id = ${shopId} and not retired`;
  if ((await queryOne<{ count: number }>(tx, statement)).count < MOST_ACTIVE) return;
  throw new Refusal(
    "too_large",
    `A shop can have ${MOST_ACTIVE} samples in use; retire one first.`,
  );
}

/** For an erasure. The rules that operators made from them stay in the guide. */
export async function dropSamplesOf(tx: Queryable, visitorId: string): Promise<void> {
  const [dropped] = await tx.query<{ shopId: string }>(sql`
    delete from samples
    where visitor_id = ${visitorId}
      or conversation_id in (select id from conversations where visitor_id = ${visitorId})
    returning shop_id as "shopId"`);
  if (dropped) await markTeachingChanged(tx, dropped.shopId);
}

async function getRow(db: Queryable, id: string): Promise<Row> {
  const [row] = await selectSamples(db, sql`s.id = ${id}`, sql``);
  if (!row) throw new Refusal("not_found", "There is no such sample.");
  return row;
}

function selectSamples(db: Queryable, which: Sql, page: Sql): Promise<Row[]> {
  return db.query(sql`
    select
      s.id, s.lesson, s.revision, s.retired, s.conversation_id as "conversationId",
      s.author, ${isoTime(sql`s.created_at`)} as "createdAt",
      is_folded and has_rule as "inGuide", is_folded and not has_rule as "leftOut"
    from samples s
    join shops on shops.id = s.shop_id
    left join guides g on g.shop_id = s.shop_id and g.version = shops.guide_version
    cross join lateral (
      select
        (g.folded ->> s.id::text)::int is not distinct from s.revision as is_folded,
        strpos(g.rules::text, s.id::text) > 0 as has_rule
    ) place
    where ${which}
    order by s.created_at desc, s.id
    ${page}`);
}

async function present(
  services: Services,
  shop: Shop,
  { lesson, revision: _, ...row }: Row,
): Promise<Sample> {
  const { question, note, rejected, conditions } = lesson;
  const { text, cards, evidence, isWhole } = await readTaught(openShelf(services, shop), lesson);
  const gone = { kind: "gone", clause: "", reason: "One of its products has left the catalog." };
  const heldBack = isWhole ? (checkText(text, evidence) ?? null) : gone;
  const focus = evidence.products
    .filter(({ id }) => lesson.focusIds.includes(id))
    .map(({ id, title }) => ({ id, title }));
  return { ...row, question, note, rejected, conditions, focus, reply: text, cards, heldBack };
}
