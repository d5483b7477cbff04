import { randomInt } from "node:crypto";
import { Refusal } from "../errors.ts";
import type { Pressure } from "./pressure.ts";

/** So few turns are not why the server is behind: it may be busy with a backup or an import. */
const FEW = 50;
/** Room above the limit, for the shops that have less than their share. */
const HEADROOM = 1.25;
/** Slowly both ways, as a turn's work comes seconds after its seat, and the limit would overshoot. */
const CHANGE_A_SECOND = { behind: 0.85, caughtUp: 1.1 };

/** The wait varies, so that those refused together do not return together. */
export function tooBusy(): Refusal {
  return new Refusal("unavailable", "The server is too busy; try again in a moment.", {
    retryAfterSeconds: randomInt(1, 4),
  });
}

/**
 * Seats for the turns of this process. While there is room, any shop may take them all. When there
 * is none, or the server is behind, only a shop with less than an equal share gets another.
 */
export class Capacity {
  private readonly takenBy = new Map<string, number>();
  private taken = 0;
  /** How many turns the server can manage, as last judged. */
  private judged = { limit: Number.POSITIVE_INFINITY, at: 0, isBehind: false };

  constructor(
    private readonly seats: number,
    private readonly pressure: Pick<Pressure, "isHigh">,
  ) {}

  /** Returns the function that frees the seat, or nothing if the shop gets none. */
  take(shopId: string): (() => void) | undefined {
    if (!this.hasSeatFor(shopId)) return undefined;
    this.count(shopId, 1);
    return () => this.count(shopId, -1);
  }

  private hasSeatFor(shopId: string): boolean {
    const { seats, taken, takenBy } = this;
    if (taken < Math.min(seats, this.manageable())) return true;
    if (taken >= seats * HEADROOM) return false;
    const own = takenBy.get(shopId);
    return !own || own + 1 <= Math.min(taken, seats) / takenBy.size;
  }

  private manageable(): number {
    const { taken, judged } = this;
    const at = performance.now();
    const isBehind = this.pressure.isHigh() && taken >= FEW;
    const change = CHANGE_A_SECOND[isBehind && judged.isBehind ? "behind" : "caughtUp"];
    const changed = judged.limit * change ** ((at - judged.at) / 1000);
    const limit = Math.max(isBehind && !judged.isBehind ? Math.min(changed, taken) : changed, FEW);
    this.judged = { limit, at, isBehind };
    return Math.floor(limit);
  }

  private count(shopId: string, change: number): void {
    const own = (this.takenBy.get(shopId) ?? 0) + change;
    if (own > 0) this.takenBy.set(shopId, own);
    else this.takenBy.delete(shopId);
    this.taken += change;
  }
}
