import { fireCaseTimeouts } from "./cases/timeouts.ts";
import { endAlertHours } from "./evaluator/alerts.ts";
import { endLapsedWaits } from "./handoffs/back-to-ai.ts";
import { type Repeating, repeat, together } from "./instance/repeat.ts";
import { dropLapsedCounters } from "./limits/rate-limiter.ts";
import { dropLapsedConversations } from "./privacy/retention.ts";
import { endAbandonedProposals } from "./proposals/end-proposal.ts";
import type { Services } from "./services.ts";
import { dropOldSpendCounters } from "./spend/ledger.ts";
import { mergeTallies } from "./statistics/tallies.ts";
import { nameTopics } from "./statistics/topics.ts";
import { expireInputs } from "./step-log/full-inputs.ts";
import { failAbandonedTurns } from "./turns/abandoned-turns.ts";
import { dropLapsedTokens } from "./visitors/visitor-tokens.ts";

const SWEEP_MS = 2_000;

/** Acts on the timers in the database. Each fires once, however many instances sweep. */
export async function startSweeper(services: Services): Promise<Repeating> {
  const { db, instance, log, maintenance } = services;
  const fireTimers = async (): Promise<void> => {
    await failAbandonedTurns(services);
    await endAbandonedProposals(db, instance.id);
    // This and a case's time-out may begin a turn, which may call the shop's services.
    if (!maintenance.isOn) await endLapsedWaits(services);
  };
  const timeCasesOut = async (stopping: AbortSignal): Promise<void> => {
    if (!maintenance.isOn) await fireCaseTimeouts(services, stopping);
  };
  const keepHouse = async (): Promise<void> => {
    await dropLapsedConversations(db);
    await dropLapsedCounters(db);
    await dropLapsedTokens(db);
    await dropOldSpendCounters(db);
    await expireInputs(db);
    await endAlertHours(db);
    await mergeTallies(db);
    await nameTopics(db);
  };
  // Before the first request, so that nobody sees a turn from before a crash as running.
  await fireTimers();
  // Apart, so that a long deletion keeps no shopper waiting.
  const sweeps = [fireTimers, timeCasesOut, keepHouse].map((sweep) =>
    repeat(SWEEP_MS, sweep, (err) => log.error({ err }, "A sweep failed.")),
  );
  return together(sweeps);
}
