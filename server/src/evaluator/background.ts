import { createOpenAiChannel } from "@askshelf/agent";
import { type Repeating, repeat, together } from "../instance/repeat.ts";
import type { Services } from "../services.ts";
import { checkTurns } from "./check-turns.ts";
import { judgeTurns } from "./judge-turns.ts";

const LOOK_EVERY_MS = 1_000;

/** Works off both queues, apart, so that a slow judge delays no alert. */
export function startEvaluator(services: Services): Repeating {
  const { settings, log } = services;
  const workOff = (batch: (signal: AbortSignal) => Promise<boolean>): Repeating =>
    repeat(
      LOOK_EVERY_MS,
      async (signal) => {
        while (!signal.aborted && (await batch(signal)));
      },
      (err) => log.error({ err }, "The evaluator failed, and will try again."),
    );

  const loops = [workOff(() => checkTurns(services))];
  if (settings.judge) {
    const judge = { service: settings.judge, channel: createOpenAiChannel(settings.judge) };
    loops.push(workOff((signal) => judgeTurns(services, judge, signal)));
  }
  return together(loops);
}
