import { type Channel, createOpenAiChannel, offlineChannel } from "@askshelf/agent";
import { type Logger, pino } from "pino";
import type { Database } from "./database/database.ts";
import { Instance } from "./instance/instance.ts";
import { RateLimiter } from "./limits/rate-limiter.ts";
import { IndexCache } from "./search/index-cache.ts";
import type { Settings } from "./settings.ts";
import { LiveTurns } from "./turns/live-turns.ts";

/** What the routes and commands of one process share. */
export interface Services {
  settings: Settings;
  db: Database;
  log: Logger;
  channel: Channel;
  indexes: IndexCache;
  limiter: RateLimiter;
  instance: Instance;
  turns: LiveTurns;
}

export function createServices(settings: Settings, db: Database): Services {
  return {
    settings,
    db,
    log: pino({ level: settings.logLevel, base: null }, process.stderr),
    channel: settings.chat ? createOpenAiChannel(settings.chat) : offlineChannel,
    indexes: new IndexCache(db),
    limiter: new RateLimiter(settings.rateLimit),
    instance: new Instance(db),
    turns: new LiveTurns(),
  };
}
