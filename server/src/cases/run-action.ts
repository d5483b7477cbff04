import { untilAborted } from "@askshelf/agent";
import { sql } from "../database/database.ts";
import type { Outcome, Parcel } from "../outbox/outbox.ts";
import type { Services } from "../services.ts";
import { callTool, shopTools } from "../shop-tools/call-tool.ts";
import { getShop } from "../shops/shops.ts";
import { argumentsOf, CALL_TOOL, ToolCall } from "../workflows/actions.ts";
import { type ActionAttempt, actionParameters, named } from "../workflows/registry.ts";
import { changeCase } from "./change-case.ts";
import type { ActionOrder } from "./save-change.ts";
import { eventUnder, factsOf, readCases } from "./stored-case.ts";

/** Well within the outbox's lease. */
const LONGEST_ATTEMPT_MS = 30_000;
const PAUSE_SECONDS = [1, 5, 30];

type Ending = { ok: true; result: unknown } | { ok: false; reason: string; mayRetry?: boolean };

interface Runner {
  retries: number;
  attempt(context: ActionAttempt): Promise<Ending>;
}

const DONE: Outcome = { ok: true, result: "The action has ended." };

/** One attempt at an outside action. Its end is an event under a key, so it is recorded once. */
export async function runCaseAction(
  services: Services,
  parcel: Parcel<ActionOrder>,
): Promise<Outcome> {
  const { db } = services;
  const { id: idempotencyKey, shopId, attempts, content: order, createdAt } = parcel;
  const key = `action ${order.seq}`;
  const [stored] = await readCases(db, sql`c.id = ${order.caseId}`);
  if (!stored || (await eventUnder(db, stored.id, key))) return DONE;

  const timeLeft = (): number => createdAt.getTime() + order.milliseconds - Date.now();
  const runner = await runnerFor(services, shopId, order);
  const attempt = async (): Promise<Ending> => {
    if (typeof runner === "string") return { ok: false, reason: runner };
    if (attempts > runner.retries + 1) {
      return { ok: false, reason: "A server stopped while running it, so it may have happened." };
    }
    if (timeLeft() <= 0) return { ok: false, reason: "It did not end within its timeout." };
    const signal = AbortSignal.timeout(Math.ceil(Math.min(timeLeft(), LONGEST_ATTEMPT_MS)));
    const ending = await runner.attempt({ case: factsOf(stored), idempotencyKey, signal });
    return ending.ok || attempts <= runner.retries ? ending : { ...ending, mayRetry: false };
  };
  const ending = await attempt();

  const pause = PAUSE_SECONDS[attempts - 1] ?? 60;
  if (!ending.ok && ending.mayRetry && timeLeft() > pause * 1000) {
    return { ok: false, result: ending.reason, retryInSeconds: pause };
  }
  await changeCase(services, stored, {
    key,
    apply: (machine) =>
      ending.ok
        ? machine.actionDone(order.use, ending.result)
        : machine.actionFailed(order.use, ending.reason),
  });
  return DONE;
}

/** A text says why it cannot be run. */
async function runnerFor(
  services: Services,
  shopId: string,
  order: ActionOrder,
): Promise<Runner | string> {
  const { use } = order;
  if (use.action === CALL_TOOL) return toolRunner(services, shopId, order);
  const action = named(services.registry.actions, use.action);
  if (!action || !("run" in action)) return "The action is no longer registered.";
  return {
    retries: action.retries ?? 0,
    async attempt(context) {
      try {
        const parameters = action.parameters.parse(actionParameters(use));
        const result = await untilAborted(action.run(parameters, context), context.signal);
        return { ok: true, result: JSON.parse(JSON.stringify(result ?? null)) };
      } catch (err) {
        services.log.warn({ err, action: use.action }, "A case's action failed.");
        const reason = context.signal.aborted ? "It did not answer in time." : "It threw an error.";
        return { ok: false, reason, mayRetry: true };
      }
    },
  };
}

async function toolRunner(
  services: Services,
  shopId: string,
  { use, isConfirmed }: ActionOrder,
): Promise<Runner | string> {
  const shop = await getShop(services.db, shopId);
  const call = ToolCall.parse(actionParameters(use));
  const tool = named(await shopTools(services, shop), call.tool);
  if (!tool) return "The shop no longer has this tool.";
  // Its contract may have changed since the workflow was checked.
  if (tool.changes && !isConfirmed) return "It changes something, and the shopper did not confirm.";
  return {
    retries: tool.retries,
    attempt: ({ case: facts, ...rest }) =>
      callTool(services, shop, call.tool, argumentsOf(call, facts), {
        identity: facts.identity,
        ...rest,
      }),
  };
}
