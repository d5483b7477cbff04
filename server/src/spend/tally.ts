import type { Meter } from "@askshelf/agent";
import { settingsOf } from "../channels/channels.ts";
import type { Services } from "../services.ts";
import { costOf } from "./meter.ts";

/** Adds up what one job spends, and holds it to its own cap as well as to `outer`'s. */
export class Tally implements Meter {
  tokens = 0;
  /** Null until a call with known prices. */
  cost: number | null = null;
  isCapped = false;

  constructor(
    private readonly services: Pick<Services, "settings">,
    private readonly outer: Meter | undefined,
    private readonly maxTokens: number,
  ) {}

  reserve: Meter["reserve"] = async (channel, wanted) => {
    const settle =
      this.tokens + wanted > this.maxTokens ? null : await this.outer?.reserve(channel, wanted);
    if (settle === null) {
      this.isCapped = true;
      return null;
    }
    return async (spent) => {
      this.tokens += spent.inputTokens + spent.outputTokens;
      const cost = costOf(spent, settingsOf(this.services.settings, channel)?.prices);
      if (cost !== null) this.cost = (this.cost ?? 0) + cost;
      await settle?.(spent);
    };
  };
}
