import type { CaseEventType, TeamMember } from "@askshelf/protocol";
import { type Queryable, sql } from "../database/database.ts";
import type { Services } from "../services.ts";
import { listTeam } from "../staff/team.ts";
import { Machine } from "../workflows/machine.ts";
import { saveChange } from "./save-change.ts";
import { eventUnder, factsOf, readCases, type StoredCase } from "./stored-case.ts";

/** Any number, so that these locks stand apart from others. */
const LOCK_SPACE = 9;

export interface Change {
  /** A change whose key the case has seen does nothing. */
  key: string;
  /** The reply of a running turn shows the new status, so no notice does. */
  isInTurn?: boolean;
  apply(machine: Machine, found: { stored: StoredCase; staff: TeamMember[] }): void;
}

/**
 * The type of the change's first event, now or when it was first made. Undefined if it has none.
 */
export type Changed = CaseEventType | undefined;

/**
 * A shop's cases change one at a time, as its numbers and its staff's load are shared by them all.
 * Take it before any conversation's lock.
 */
export async function lockCasesOf(tx: Queryable, shopId: string): Promise<void> {
  await tx.query(sql`select pg_advisory_xact_lock(${LOCK_SPACE}, hashtext(${shopId}))`);
}

/**
 * The new state, its events, notices and outbox rows commit together. A case that is gone is left.
 */
export function changeCase(
  services: Services,
  { shopId, id }: { shopId: string; id: string },
  change: Change,
): Promise<Changed> {
  return services.db.transaction(async (tx) => {
    await lockCasesOf(tx, shopId);
    return changeLockedCase(services, tx, { shopId, id }, change);
  });
}

export async function changeLockedCase(
  { registry }: Services,
  tx: Queryable,
  { shopId, id }: { shopId: string; id: string },
  change: Change,
): Promise<Changed> {
  // Its notices need this lock, and it keeps an erasure from taking the case meanwhile.
  await tx.query(sql`
    select from conversations
    where id = (select conversation_id from cases where id = ${id})
    for no key update`);
  const [stored] = await readCases(tx, sql`c.id = ${id} and c.shop_id = ${shopId}`);
  if (!stored) return undefined;
  const earlier = await eventUnder(tx, id, change.key);
  if (earlier) return earlier;

  const staff = await listTeam(tx, shopId);
  const machine = new Machine(stored.workflow, factsOf(stored), registry, staff);
  change.apply(machine, { stored, staff });
  if (machine.events.length > 0) await saveChange(tx, stored, machine, change);
  return machine.events[0]?.type;
}
