import { type Queryable, queryOne, sql } from "../database/database.ts";
import type { Services } from "../services.ts";
import { hashToken } from "../tokens.ts";

/** The guard has only just let it in, and most answers are over by then. */
const FIRST_WAIT_MS = 5000;
/** Also the longest that a token which never expires goes unchecked. */
const LONGEST_WAIT_MS = 3_600_000;

/** Calls `onEnd` when a token of any kind is revoked or expires. Watches until `until`. */
export function watchToken(
  { db, instance }: Services,
  token: string,
  until: AbortSignal,
  onEnd: () => void,
): void {
  if (until.aborted) return;
  const hash = hashToken(token);
  let timer = setTimeout(look, FIRST_WAIT_MS);

  async function look(): Promise<void> {
    // If the database cannot say, it counts as ended: the client reconnects through the guard.
    const left = await millisecondsLeft(db, hash).catch(() => 0);
    clearTimeout(timer);
    if (left <= 0) onEnd();
    else if (!until.aborted) timer = setTimeout(look, left);
  }

  instance.watch(hash.toString("hex"), until, look);
  until.addEventListener("abort", () => clearTimeout(timer));
}

async function millisecondsLeft(db: Queryable, hash: Buffer): Promise<number> {
  const { left } = await queryOne<{ left: number | null }>(
    db,
    sql`
      select extract(epoch from max(expires_at) - now())::float * 1000 as "left"
      from (
        select token_hash, expires_at from visitor_tokens
        union all select token_hash, expires_at from staff_sessions
        union all select token_hash, now() + interval '1 day' from api_keys
      ) tokens
      where token_hash = ${hash}`,
  );
  return Math.min(left ?? 0, LONGEST_WAIT_MS);
}
