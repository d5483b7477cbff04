import { onTestFinished, vi } from "vitest";

const STEP_MS = 20;

/**
 * For the rest of the test, `setTimeout` and `Date` move on by one small step in a round of the
 * event loop. So however long the machine stands still, no timer overtakes what is on the wire.
 */
export function useSteadyClock({ speed = 1 } = {}): void {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  const ticking = setInterval(() => vi.advanceTimersByTime(STEP_MS), STEP_MS / speed);
  onTestFinished(() => {
    clearInterval(ticking);
    vi.useRealTimers();
  });
}
