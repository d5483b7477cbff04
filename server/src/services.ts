import { ChannelHealth } from "@askshelf/agent";
import type { Logger } from "pino";
import { Afterwork } from "./afterwork.ts";
import { Capacity } from "./capacity/capacity.ts";
import { Pressure } from "./capacity/pressure.ts";
import { JobQueue } from "./catalog/jobs/job-queue.ts";
import { createModels, type Models } from "./channels/channels.ts";
import type { Database } from "./database/database.ts";
import { Embedder } from "./embeddings/embedder.ts";
import { Maintenance } from "./health/maintenance.ts";
import { Traffic } from "./health/traffic.ts";
import { Instance } from "./instance/instance.ts";
import { RateLimiter } from "./limits/rate-limiter.ts";
import { createLog } from "./log.ts";
import { IndexCache } from "./search/index-cache.ts";
import { ProductCache } from "./search/product-cache.ts";
import { createRerank, type Rerank } from "./search/rerank.ts";
import type { Settings } from "./settings/settings.ts";
import type { ShopTool } from "./shop-tools/shop-tool.ts";
import { ToolCache } from "./shop-tools/tool-cache.ts";
import { Ledger } from "./spend/ledger.ts";
import { TeachingCache } from "./teaching/teaching-cache.ts";
import { LiveTurns } from "./turns/live-turns.ts";
import { ACTIONS } from "./workflows/actions.ts";
import { CONDITIONS } from "./workflows/conditions.ts";
import type { Registry } from "./workflows/registry.ts";
import { WorkflowCache } from "./workflows/workflow-cache.ts";

/** What the routes and commands of one process share. */
export interface Services {
  settings: Settings;
  db: Database;
  log: Logger;
  models: Models;
  health: ChannelHealth;
  embedder?: Embedder;
  rerank?: Rerank;
  indexes: IndexCache;
  products: ProductCache;
  teaching: TeachingCache;
  tools: ToolCache;
  /** Those that a developer gave the plugin. */
  codeTools: ShopTool[];
  workflows: WorkflowCache;
  registry: Registry;
  jobs: JobQueue;
  limiter: RateLimiter;
  ledger: Ledger;
  instance: Instance;
  capacity: Capacity;
  turns: LiveTurns;
  afterwork: Afterwork;
  traffic: Traffic;
  maintenance: Maintenance;
}

export function createServices(settings: Settings, db: Database): Services {
  const log = createLog(settings.logLevel);
  return {
    settings,
    db,
    log,
    models: createModels(settings),
    health: new ChannelHealth(),
    embedder: settings.embedding && new Embedder(settings.embedding, log),
    rerank: settings.rerank && createRerank(settings.rerank, log),
    indexes: new IndexCache(db),
    products: new ProductCache(db),
    teaching: new TeachingCache(db),
    tools: new ToolCache(db, settings.allowedPrivateAddresses),
    codeTools: [],
    workflows: new WorkflowCache(db),
    registry: { conditions: CONDITIONS, actions: ACTIONS },
    jobs: new JobQueue(settings.database),
    limiter: new RateLimiter(settings.rateLimit),
    ledger: new Ledger(db),
    capacity: new Capacity(settings.maxTurns, new Pressure(db)),
    instance: new Instance(db),
    turns: new LiveTurns(),
    afterwork: new Afterwork(log),
    traffic: new Traffic(),
    maintenance: new Maintenance(settings.maintenanceFile),
  };
}
