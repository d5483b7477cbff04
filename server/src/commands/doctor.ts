import {
  createEmbeddingChannel,
  createOpenAiChannel,
  createRerankChannel,
  ServiceError,
} from "@askshelf/agent";
import type { Command } from "commander";
import { tryMail } from "../alerts/mail.ts";
import { adviceFor } from "../channels/advice.ts";
import { type Queryable, queryOne, sql } from "../database/database.ts";
import { openDatabase } from "../database/open-database.ts";
import { messageOf } from "../errors.ts";
import { tryJudge } from "../evaluator/try-judge.ts";
import { REPAIR_ADVICE } from "../profiles/current-profile.ts";
import { findDamagedProfiles } from "../profiles/profile-rows.ts";
import { type ChatSettings, readSettings, type Settings } from "../settings/settings.ts";
import { listShops } from "../shops/shops.ts";
import { counted } from "./counted.ts";

const TIMEOUT_MS = 20_000;

interface Check {
  name: string;
  /** The start of its settings' names. */
  prefix: string;
  /** Resolves to what it found. Unset when the part is not configured. */
  run?(signal: AbortSignal): Promise<string>;
  without?: string;
}

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description(
      "try the database, each configured model service and the mail server, and say what to fix",
    )
    .action(async () => {
      for (const check of checksFor(readSettings(process.env))) console.log(await perform(check));
    });
}

async function perform({ name, prefix, run, without }: Check): Promise<string> {
  const line = (mark: string, text: string): string => `${mark.padEnd(5)}${name.padEnd(12)}${text}`;
  if (!run) return line("-", `Not set: ${without} Set ${prefix}_* to add it.`);
  try {
    return line("ok", await run(AbortSignal.timeout(TIMEOUT_MS)));
  } catch (error) {
    process.exitCode = 1;
    return line("FAIL", adviceFor(error, prefix));
  }
}

function checksFor(settings: Settings): Check[] {
  const { chat, fallback, judge, embedding, rerank, mail } = settings;
  return [
    { name: "database", prefix: "DATABASE", run: () => tryDatabase(settings) },
    {
      name: "production",
      prefix: "ASKSHELF_CHAT",
      without: "the offline channel answers.",
      run: chat && ((signal) => tryChat(chat, signal)),
    },
    {
      name: "fallback",
      prefix: "ASKSHELF_FALLBACK",
      without: "the offline channel stands in.",
      run: fallback && ((signal) => tryChat(fallback, signal)),
    },
    {
      name: "judge",
      prefix: "ASKSHELF_JUDGE",
      without: "only rules evaluate replies.",
      run: judge && ((signal) => tryJudge(judge, signal)),
    },
    {
      name: "embedding",
      prefix: "ASKSHELF_EMBED",
      without: "search goes by keywords.",
      run:
        embedding &&
        (async (signal) => {
          const request = { ...embedding, purpose: "query", signal } as const;
          const [vector] = await createEmbeddingChannel(embedding)(["tea"], request).catch(
            blame("ASKSHELF_EMBED"),
          );
          return `${embedding.model} returns ${vector?.length} dimensions.`;
        }),
    },
    {
      name: "rerank",
      prefix: "ASKSHELF_RERANK",
      without: "results are not reranked.",
      run:
        rerank &&
        (async (signal) => {
          await createRerankChannel(rerank)("tea", ["Green tea", "A bicycle"], signal).catch(
            blame("ASKSHELF_RERANK"),
          );
          return `${rerank.model} answers.`;
        }),
    },
    {
      name: "email",
      prefix: "ASKSHELF_SMTP",
      without: "no email is sent.",
      run:
        mail &&
        (() =>
          tryMail(mail).catch((error) => {
            throw new Error(`${messageOf(error)}. Check ASKSHELF_SMTP_URL.`);
          })),
    },
  ];
}

async function tryDatabase({ database }: Settings): Promise<string> {
  const db = await openDatabase(database);
  try {
    const { version, vector } = await queryOne<{ version: string; vector: string }>(
      db,
      sql`
        select current_setting('server_version') as version, extversion as vector
        from pg_extension where extname = 'vector'`,
    );
    await checkSpelling(db);
    const { length: damaged } = await findDamagedProfiles(db);
    if (damaged > 0)
      throw new Error(
        `${counted(damaged, "shopper profile")} missing or damaged. ${REPAIR_ADVICE}`,
      );
    const empty = (await listShops(db)).filter(({ catalogVersion }) => catalogVersion === 0);
    return [
      `${database.url ? "PostgreSQL" : `Embedded in ${database.dataDir}, PostgreSQL`} ${version}, pgvector ${vector}.`,
      ...empty.map(({ id }) => `The shop "${id}" has no catalog yet.`),
    ].join(" ");
  } finally {
    await db.close();
  }
}

/** The driver reads only ISO dates, and shoppers write in every script. */
async function checkSpelling(db: Queryable): Promise<void> {
  const { dates, encoding } = await queryOne<{ dates: string; encoding: string }>(
    db,
    sql`select current_setting('datestyle') as dates, current_setting('server_encoding') as encoding`,
  );
  if (encoding !== "UTF8") throw new Error(`Its encoding is ${encoding}; create one with UTF8.`);
  if (!dates.startsWith("ISO")) throw new Error(`Its DateStyle is "${dates}"; set it to ISO.`);
}

/** A model that answers but calls no tool would never find a product. */
async function tryChat(service: ChatSettings, signal: AbortSignal): Promise<string> {
  const parameters = {
    type: "object",
    properties: { query: { type: "string" } },
    required: ["query"],
  };
  const { message } = await createOpenAiChannel(service).complete({
    messages: [{ role: "user", content: "Call search_products with the query: tea" }],
    tools: [{ name: "search_products", description: "Search the shop's catalog.", parameters }],
    mayCallTools: true,
    locale: "en",
    focus: [],
    signal,
    onText: () => {},
  });
  const verdict =
    message.toolCalls.length > 0
      ? `${service.model} answers and calls tools.`
      : `${service.model} answers, but called no tool when asked to. If it cannot, choose another model.`;
  return [verdict, service.preset.advice].filter(Boolean).join(" ");
}

function blame(prefix: string): (error: unknown) => never {
  return (error) => {
    const isAboutKey = error instanceof ServiceError && [401, 402, 403].includes(error.status);
    throw new Error(
      `${messageOf(error)}. Check ${isAboutKey ? `${prefix}_KEY` : `${prefix}_URL and ${prefix}_MODEL`}.`,
    );
  };
}
