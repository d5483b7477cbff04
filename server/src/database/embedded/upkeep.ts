import type { SharedSession } from "./shared-session.ts";

const CHECKPOINT_AFTER_BYTES = 64 * 1024 * 1024;

/**
 * PGlite has no background workers. Without this, its log would grow until the next stop,
 * dead rows would never be reused, and the planner would never learn a table's size.
 */
export async function keepUp(session: SharedSession): Promise<void> {
  const { rows: tables } = await session.exclusively((engine) =>
    engine.query<{ name: string; bloated: boolean }>(`
      select relid::regclass::text as name, n_dead_tup > 500 + n_live_tup / 5 as bloated
      from pg_stat_user_tables
      where n_dead_tup > 500 + n_live_tup / 5 or n_mod_since_analyze > 500 + n_live_tup / 5`),
  );
  for (const { name, bloated } of tables) {
    await session.exclusively((engine) => engine.exec(`${bloated ? "vacuum" : "analyze"} ${name}`));
  }

  await session.exclusively(async (engine) => {
    const { rows } = await engine.query<{ due: boolean }>(
      "select pg_current_wal_lsn() - redo_lsn > $1 as due from pg_control_checkpoint()",
      [CHECKPOINT_AFTER_BYTES],
    );
    if (rows[0]?.due) await engine.exec("checkpoint");
  });
}
