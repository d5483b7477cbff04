import type { Figures } from "@askshelf/protocol";
import type { Sums } from "./tallies.ts";

/** As in the database's `histogram_of`. */
const FIRST_BIN_SECONDS = 0.01;
const BIN_GROWTH = 1.15;

export function figuresOf(sums: Partial<Sums> = {}): Figures {
  const conversations = sums.conversations ?? 0;
  const withoutPerson = conversations - (sums.with_person ?? 0);
  const thumbsUp = sums.thumbs_up ?? 0;
  const thumbsDown = sums.thumbs_down ?? 0;
  const waits = JSON.parse(sums.waits ?? "[]");
  const replyTimes = JSON.parse(sums.reply_times ?? "[]");
  return {
    conversations,
    withoutPerson,
    withoutPersonShare: ratio(withoutPerson, conversations),
    handoffs: sums.handoffs ?? 0,
    missed: sums.missed ?? 0,
    waitMedianSeconds: percentile(waits, 0.5),
    waitP95Seconds: percentile(waits, 0.95),
    thumbsUp,
    thumbsDown,
    thumbsUpShare: ratio(thumbsUp, thumbsUp + thumbsDown),
    serviceRatings: sums.service_ratings ?? 0,
    serviceScore: ratio(sums.service_stars, sums.service_ratings),
    cardClicks: sums.card_clicks ?? 0,
    replyMedianSeconds: percentile(replyTimes, 0.5),
    replyP95Seconds: percentile(replyTimes, 0.95),
    inputTokens: sums.input_tokens ?? 0,
    cachedTokens: sums.cached_tokens ?? 0,
    outputTokens: sums.output_tokens ?? 0,
    cacheHitShare: ratio(sums.cached_tokens, sums.input_tokens),
    cost: sums.cost ?? null,
  };
}

function ratio(part?: number | null, whole?: number | null): number | null {
  return whole ? Number(((part ?? 0) / whole).toFixed(4)) : null;
}

/** In seconds. It takes the durations in a bin to be evenly spread. */
function percentile(histogram: number[], share: number): number | null {
  let rank = Math.ceil(share * histogram.reduce((sum, count) => sum + count, 0));
  for (const [bin, count] of histogram.entries()) {
    if (count > 0 && rank <= count) {
      const seconds = FIRST_BIN_SECONDS * BIN_GROWTH ** (bin + (rank - 0.5) / count);
      return Number(seconds.toPrecision(3));
    }
    rank -= count;
  }
  return null;
}
