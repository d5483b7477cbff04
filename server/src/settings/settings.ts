import { isIPv6 } from "node:net";
import { resolve } from "node:path";
import {
  EMBEDDING_PRESETS,
  PRESETS,
  type Preset,
  RERANK_PRESETS,
  type RerankPreset,
  type Service,
} from "@askshelf/agent";
import { z } from "zod";
import type { DatabaseSettings } from "../database/open-database.ts";
import type { EmbeddingSettings } from "../embeddings/embedder.ts";
import { type MailSettings, readMail } from "./read-mail.ts";
import { readService } from "./read-service.ts";
import {
  addressList,
  numberBetween,
  oneOf,
  type ReadVariable,
  variableReader,
  webAddress,
} from "./variables.ts";

export interface ChatSettings extends Service<Preset> {
  /** Of a million tokens, in the currency that the provider bills. */
  prices?: { input: number; cached: number; output: number };
}

export interface Settings {
  database: DatabaseSettings;
  host: string;
  port: number;
  /** Without a last slash. */
  publicUrl?: string;
  /** The prefix that the plugin is registered under. */
  basePath?: string;
  trustProxy?: string[];
  /** Where a webhook, or a feed given through the API, may lead, besides public addresses. */
  allowedPrivateAddresses: string[];
  /** Unset: the offline channel answers. */
  chat?: ChatSettings;
  fallback?: ChatSettings;
  /** Unset: only rules evaluate replies. */
  judge?: ChatSettings;
  embedding?: EmbeddingSettings;
  rerank?: Service<RerankPreset>;
  /** Unset: no email is sent. */
  mail?: MailSettings;
  contextTokens: number;
  turnSeconds: number;
  /** At once, in this process. */
  maxTurns: number;
  rateLimit: boolean;
  logLevel: string;
  /** Unset: there are no metrics. */
  metricsToken?: string;
  maintenanceFile?: string;
}

export const Port = numberBetween(0, 65535);

const DatabaseUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, "must look like postgres://user:password@host:5432/database");

const Token = z
  .string()
  .regex(/^[!-~]{16,}$/, "must have 16 characters or more and no spaces; try openssl rand -hex 24");

export function readSettings(variables: NodeJS.ProcessEnv): Settings {
  const read = variableReader(variables);
  return {
    database: {
      url: read("DATABASE_URL", DatabaseUrl),
      dataDir: resolve(read("ASKSHELF_DATA_DIR", z.string()) ?? ".askshelf"),
    },
    host: read("HOST", z.string()) ?? "127.0.0.1",
    port: read("PORT", Port) ?? 8787,
    publicUrl: read("ASKSHELF_PUBLIC_URL", webAddress)?.replace(/\/+$/, ""),
    trustProxy: read("ASKSHELF_TRUST_PROXY", addressList),
    allowedPrivateAddresses: read("ASKSHELF_ALLOW_PRIVATE_ADDRESSES", addressList) ?? [],
    chat: readChat(read, "ASKSHELF_CHAT"),
    fallback: readChat(read, "ASKSHELF_FALLBACK"),
    judge: readChat(read, "ASKSHELF_JUDGE"),
    embedding: readEmbedding(read),
    rerank: readService(read, "ASKSHELF_RERANK", RERANK_PRESETS),
    mail: readMail(read),
    contextTokens: read("ASKSHELF_CHAT_CONTEXT_TOKENS", numberBetween(4000, 2_000_000)) ?? 32_000,
    turnSeconds: read("ASKSHELF_TURN_SECONDS", numberBetween(0.1, 3600, { whole: false })) ?? 45,
    maxTurns: read("ASKSHELF_MAX_TURNS", numberBetween(1, 100_000)) ?? 1000,
    rateLimit: read("ASKSHELF_RATE_LIMIT", oneOf(["on", "off"])) !== "off",
    metricsToken: read("ASKSHELF_METRICS_TOKEN", Token),
    maintenanceFile: read("ASKSHELF_MAINTENANCE_FILE", z.string()),
    logLevel:
      read("ASKSHELF_LOG_LEVEL", oneOf(["silent", "error", "warn", "info", "debug"])) ?? "warn",
  };
}

const Prices = z
  .string()
  .regex(
    /^[\d.]+(\s*,\s*[\d.]+){2}$/,
    "must be the prices of a million input, cached and output tokens, such as 0.3,0.03,1.2",
  )
  .transform((text) => text.split(",").map((price) => Number.parseFloat(price) || 0))
  .transform(([input = 0, cached = 0, output = 0]) => ({ input, cached, output }));

function readChat(read: ReadVariable, prefix: string): ChatSettings | undefined {
  const service = readService(read, prefix, PRESETS);
  return service && { ...service, prices: read(`${prefix}_PRICES`, Prices) };
}

function readEmbedding(read: ReadVariable): EmbeddingSettings | undefined {
  const service = readService(read, "ASKSHELF_EMBED", EMBEDDING_PRESETS);
  const dimensions = read("ASKSHELF_EMBED_DIMENSIONS", numberBetween(2, 16_000));
  const similarity = read("ASKSHELF_EMBED_MIN_SIMILARITY", numberBetween(0, 1, { whole: false }));
  return (
    service && {
      ...service,
      dimensions: dimensions ?? service.preset.dimensions,
      minSimilarity: similarity ?? service.preset.minSimilarity ?? 0.45,
    }
  );
}

/** The address that browsers reach the server at. */
export function serverUrl({ publicUrl, host, port, basePath = "" }: Settings): string {
  const name = ["0.0.0.0", "::"].includes(host) ? "localhost" : host;
  return publicUrl ?? `http://${isIPv6(name) ? `[${name}]` : name}:${port}${basePath}`;
}
