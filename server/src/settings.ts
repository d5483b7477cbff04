import { isIPv6 } from "node:net";
import { resolve } from "node:path";
import { PRESETS, type ServiceSettings } from "@askshelf/agent";
import { z } from "zod";
import type { DatabaseSettings } from "./database/open-database.ts";
import { SetupError } from "./errors.ts";

export interface Settings {
  database: DatabaseSettings;
  host: string;
  port: number;
  /** Without a last slash. */
  publicUrl?: string;
  trustProxy?: string;
  /** Unset: the offline channel answers. */
  chat?: ServiceSettings;
  contextTokens: number;
  turnSeconds: number;
  rateLimit: boolean;
  logLevel: string;
}

const WEB_ADDRESS = "must be an address that starts with http:// or https://";
const webAddress = z.url({ protocol: /^https?$/, error: WEB_ADDRESS });

function numberBetween(least: number, most: number, { whole = true } = {}): z.ZodType<number> {
  const error = `must be a ${whole ? "whole " : ""}number from ${least} to ${most}`;
  const number = z.coerce.number({ error }).min(least, error).max(most, error);
  return whole ? number.int(error) : number;
}

function oneOf(values: string[]): z.ZodType<string> {
  const error = `must be one of ${values.join(", ")}`;
  return z.string().toLowerCase().pipe(z.enum(values, { error }));
}

export const Port = numberBetween(0, 65535);

const Environment = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must look like postgres://user:password@host:5432/database")
    .optional(),
  ASKSHELF_DATA_DIR: z.string().default(".askshelf"),
  HOST: z.string().default("127.0.0.1"),
  PORT: Port.default(8787),
  ASKSHELF_PUBLIC_URL: webAddress.optional(),
  ASKSHELF_TRUST_PROXY: z
    .string()
    .refine(isProxyList, "must list addresses or ranges, such as 127.0.0.1,10.0.0.0/8")
    .optional(),
  ASKSHELF_CHAT_PROVIDER: z.string().optional(),
  ASKSHELF_CHAT_URL: webAddress.optional(),
  ASKSHELF_CHAT_KEY: z
    .string()
    .regex(/^[!-~]+$/, "must be the key alone, with no spaces or other signs around it")
    .optional(),
  ASKSHELF_CHAT_MODEL: z.string().optional(),
  ASKSHELF_CHAT_CONTEXT_TOKENS: numberBetween(4000, 2_000_000).default(32_000),
  ASKSHELF_TURN_SECONDS: numberBetween(0.1, 3600, { whole: false }).default(45),
  ASKSHELF_RATE_LIMIT: oneOf(["on", "off"]).default("on"),
  ASKSHELF_LOG_LEVEL: oneOf(["silent", "error", "warn", "info", "debug"]).default("warn"),
});
type Environment = z.infer<typeof Environment>;

/** An empty variable counts as unset. A message never repeats a value, which may be a secret. */
export function readSettings(variables: NodeJS.ProcessEnv): Settings {
  const filled = Object.entries(variables).map(([name, text]) => [name, text?.trim() || undefined]);
  const parsed = Environment.safeParse(Object.fromEntries(filled));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new SetupError(`${issue?.path.join()} ${issue?.message}.`);
  }
  const env = parsed.data;
  return {
    database: { url: env.DATABASE_URL, dataDir: resolve(env.ASKSHELF_DATA_DIR) },
    host: env.HOST,
    port: env.PORT,
    publicUrl: env.ASKSHELF_PUBLIC_URL?.replace(/\/+$/, ""),
    trustProxy: env.ASKSHELF_TRUST_PROXY,
    chat: chatService(env),
    contextTokens: env.ASKSHELF_CHAT_CONTEXT_TOKENS,
    turnSeconds: env.ASKSHELF_TURN_SECONDS,
    rateLimit: env.ASKSHELF_RATE_LIMIT === "on",
    logLevel: env.ASKSHELF_LOG_LEVEL,
  };
}

/** The address that browsers reach the server at. */
export function serverUrl({ publicUrl, host, port }: Settings): string {
  const name = ["0.0.0.0", "::"].includes(host) ? "localhost" : host;
  return publicUrl ?? `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}

function chatService(env: Environment): ServiceSettings | undefined {
  const { ASKSHELF_CHAT_PROVIDER: provider, ASKSHELF_CHAT_URL: ownUrl } = env;
  const { ASKSHELF_CHAT_KEY: key, ASKSHELF_CHAT_MODEL: model } = env;
  if (!provider && !ownUrl && !key && !model) return undefined;

  const presets = Object.keys(PRESETS).join(", ");
  const providerUrl = webAddress.safeParse(provider).data;
  const preset = provider && !providerUrl ? PRESETS[provider.toLowerCase()] : {};
  const url = ownUrl ?? providerUrl ?? preset?.url;
  if (!preset || !url) {
    throw new SetupError(
      `ASKSHELF_CHAT_PROVIDER must be one of ${presets}, or unset with ASKSHELF_CHAT_URL set.`,
    );
  }
  if (!model) throw new SetupError("ASKSHELF_CHAT_MODEL must name the model to use.");
  if (preset.needsKey && !key && !ownUrl) {
    throw new SetupError(`ASKSHELF_CHAT_KEY must hold your ${provider} key.`);
  }
  return { url, key, model, preset };
}

function isProxyList(text: string): boolean {
  const address = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.literal("loopback")]);
  return text.split(",").every((entry) => address.safeParse(entry.trim()).success);
}
