import type { Evaluator, EvaluatorSettings } from "@askshelf/protocol";
import { type Database, queryOne, sql } from "../database/database.ts";
import { storableJson } from "../database/storable.ts";
import type { Services } from "../services.ts";

/** Its name in `model_calls` and `spend_counters`. */
export const JUDGE = "judge";

const DEFAULTS: EvaluatorSettings = {
  judgePercent: 10,
  judgeDailyTokens: 500_000,
  phrases: [],
  rulesOff: [],
};

export type StoredSettings = Partial<EvaluatorSettings>;

export function withDefaults(stored: StoredSettings): EvaluatorSettings {
  return { ...DEFAULTS, ...stored };
}

export async function getEvaluator({ db, settings }: Services, shopId: string): Promise<Evaluator> {
  const statement = sql`
    select evaluator as stored, coalesce((
      select tokens::float8 from spend_counters
      where day = (now() at time zone 'UTC')::date and shop_id = s.id and spender = ${JUDGE}
    ), 0) as spent
    from shops s
    where id = ${shopId}`;
  const { stored, spent } = await queryOne<{ stored: StoredSettings; spent: number }>(
    db,
    statement,
  );
  const judgeModel = settings.judge?.model ?? null;
  return { ...withDefaults(stored), judgeModel, judgeTokensToday: spent };
}

export async function changeEvaluator(
  db: Database,
  shopId: string,
  change: StoredSettings,
): Promise<void> {
  const json = storableJson(change);
  await db.query(sql`
    update shops set evaluator = (evaluator::jsonb || ${json}::jsonb)::json where id = ${shopId}`);
}
