import type { CaseTopic } from "@askshelf/protocol";
import { lockConversation } from "../conversations/conversations.ts";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { storable } from "../database/storable.ts";
import type { Services } from "../services.ts";
import type { Cause } from "../workflows/machine.ts";
import { enabledWorkflows, noWorkflow } from "../workflows/versions.ts";
import { changeLockedCase, lockCasesOf } from "./change-case.ts";
import { ofVisitor, readCases } from "./stored-case.ts";

const MOST_QUOTED = 500;

export interface Opening {
  shopId: string;
  conversationId: string;
  workflow: string;
  key: string;
  cause: Cause;
  topic: CaseTopic;
  reference?: string;
  /** The shopper's own words. */
  text: string;
  /** Set in a turn, with what the turn's tools have really returned. */
  turn?: { id: string; address?: string; results: Record<string, unknown> };
}

/** Opens a case, or joins the shopper's open one of that workflow, from whichever conversation. */
export function openCase(
  services: Services,
  given: Opening,
): Promise<{ id: string; joined: boolean }> {
  const opening = {
    ...given,
    text: [...given.text].slice(0, MOST_QUOTED).join(""),
    reference: storable(given.reference?.trim() ?? "") || undefined,
  };
  const { shopId, conversationId, workflow, key, cause, text, turn } = opening;

  return services.db.transaction(async (tx) => {
    await lockCasesOf(tx, shopId);
    const { visitorId } = await lockConversation(tx, conversationId);
    const [known] = await readCases(
      tx,
      sql`${ofVisitor(visitorId)} and w.name = ${workflow} and (
        c.closed_at is null
        or exists (select from case_events where case_id = c.id and key = ${key})
      )`,
    );
    const id = known?.id ?? (await addCase(services, tx, opening));
    if (known) {
      await tx.query(sql`
        update cases
        set conversation_id = ${conversationId}, turn_id = coalesce(${turn?.id}, turn_id)
        where id = ${id}`);
    }

    const first = await changeLockedCase(
      services,
      tx,
      { shopId, id },
      {
        key,
        isInTurn: Boolean(turn),
        apply: (machine) =>
          known
            ? machine.join(cause, text, { ...opening, results: turn?.results })
            : machine.open(cause, text, turn?.results),
      },
    );
    return { id, joined: first === "joined" };
  });
}

async function addCase({ limiter }: Services, tx: Queryable, opening: Opening): Promise<string> {
  const { shopId, conversationId, workflow, topic, reference, text, turn } = opening;
  const enabled = await enabledWorkflows(tx, shopId);
  const version = enabled.find(({ definition }) => definition.name === workflow);
  if (!version) throw noWorkflow(workflow);
  if (turn?.address) await limiter.count(tx, { casesPerAddress: turn.address });

  const statement = sql`
    with next as (
      insert into case_numbers as old (shop_id, last) values (${shopId}, 1)
      on conflict (shop_id) do update set last = old.last + 1
      returning last
    )
    insert into cases (
      shop_id, number, conversation_id, turn_id, version_id, state, topic, reference, summary
    )
    select
      ${shopId}, last, ${conversationId}, ${turn?.id}, ${version.versionId},
      ${version.definition.initial}, ${topic}, ${reference}, ${text}
    from next
    returning id`;
  return (await queryOne<{ id: string }>(tx, statement)).id;
}
