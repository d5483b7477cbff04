import { messageOf, Refusal } from "../errors.ts";
import { type Repeating, repeat } from "../instance/repeat.ts";
import type { Services } from "../services.ts";
import { claimDueFeed, recordRead } from "./feeds.ts";

const LOOK_EVERY_MS = 2_000;

/** Reads each feed when it is due. One that would remove most of a catalog is not applied. */
export function startFeedReading({ db, jobs, log, settings }: Services): Repeating {
  const readDueFeed = async (signal: AbortSignal): Promise<void> => {
    const feed = await claimDueFeed(db);
    if (!feed) return;
    const { shopId, url, trusted } = feed;
    const reach = trusted ? "anywhere" : settings.allowedPrivateAddresses;
    try {
      await jobs.run(
        { type: "url", shopId, url, reach, options: { onlyIfChanged: true } },
        { signal },
      );
      await recordRead(db, feed, null);
    } catch (error) {
      log.warn({ shop: shopId }, `The feed changed nothing: ${messageOf(error)}`);
      await recordRead(
        db,
        feed,
        error instanceof Refusal ? error.message : "The read was cut short.",
      );
    }
  };
  return repeat(LOOK_EVERY_MS, readDueFeed, (err) => log.error({ err }, "Reading feeds failed."));
}
