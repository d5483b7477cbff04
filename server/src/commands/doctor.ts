import { ChannelError } from "@askshelf/agent";
import type { Command } from "commander";
import { tryMail } from "../alerts/mail.ts";
import { adviceFor } from "../channels/advice.ts";
import { createModels, isOffline } from "../channels/channels.ts";
import type { Database } from "../database/database.ts";
import { openDatabase } from "../database/open-database.ts";
import { messageOf } from "../errors.ts";
import { tryJudge } from "../evaluator/try-judge.ts";
import { readSettings, type Settings } from "../settings/settings.ts";
import { listShops } from "../shops/shops.ts";
import { describeCap } from "./describe-cap.ts";
import { tryDatabase } from "./try-database.ts";
import { tryChat, tryEmbedding, tryRerank } from "./try-models.ts";

const TIMEOUT_MS = 20_000;

interface Check {
  name: string;
  /** The start of its settings' names. */
  prefix: string;
  /** Resolves to what it found. Unset when the part is not configured. */
  run?(signal: AbortSignal): Promise<string>;
  without?: string;
  /** More advice for a rate limit. */
  whenLimited?: string;
}

type Mark = "ok" | "-" | "warn" | "FAIL";

const CAP_MARKS = { nobody: "ok", some: "warn", all: "FAIL" } as const;

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description(
      "try the database, each model service, the mail server and the daily caps, and say what to fix",
    )
    .action(() => examine(readSettings(process.env)));
}

async function examine(settings: Settings): Promise<void> {
  let db: Database | undefined;
  const openAndTry = async (): Promise<string> => {
    db = await openDatabase(settings.database);
    return tryDatabase(db, settings.database);
  };
  try {
    await perform({ name: "database", prefix: "DATABASE", run: openAndTry });
    if (db) await reportCaps(db, settings);
  } finally {
    await db?.close();
  }
  for (const check of checksFor(settings)) await perform(check);
}

async function perform({ name, prefix, run, without, whenLimited }: Check): Promise<void> {
  if (!run) return report("-", name, `Not set: ${without} Set ${prefix}_* to add it.`);
  try {
    report("ok", name, await run(AbortSignal.timeout(TIMEOUT_MS)));
  } catch (error) {
    const isLimited = error instanceof ChannelError && error.kind === "rate";
    const advice = [adviceFor(error, prefix), isLimited && whenLimited];
    report("FAIL", name, advice.filter(Boolean).join(" "));
  }
}

/** A shop that uses no model loses nothing by its cap. */
async function reportCaps(db: Database, settings: Settings): Promise<void> {
  const models = createModels(settings);
  for (const shop of await listShops(db)) {
    if (isOffline({ models }, shop)) continue;
    const { blocks, text } = await describeCap({ db, settings }, shop);
    report(CAP_MARKS[blocks], "cap", `${shop.id}: ${text}`);
  }
}

function report(mark: Mark, name: string, text: string): void {
  if (mark === "FAIL") process.exitCode = 1;
  console.log(`${mark.padEnd(5)}${name.padEnd(12)}${text}`);
}

function checksFor(settings: Settings): Check[] {
  const { chat, fallback, judge, embedding, rerank, mail } = settings;
  return [
    {
      name: "production",
      prefix: "ASKSHELF_CHAT",
      without: `the ${fallback ? "fallback model" : "offline channel"} answers.`,
      whenLimited: fallback ? undefined : "Set ASKSHELF_FALLBACK_* for a model that stands in.",
      run: chat && ((signal) => tryChat(chat, "ASKSHELF_CHAT", signal)),
    },
    {
      name: "fallback",
      prefix: "ASKSHELF_FALLBACK",
      without: "the offline channel stands in.",
      run: fallback && ((signal) => tryChat(fallback, "ASKSHELF_FALLBACK", signal)),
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
      run: embedding && ((signal) => tryEmbedding(embedding, signal)),
    },
    {
      name: "rerank",
      prefix: "ASKSHELF_RERANK",
      without: "results are not reranked.",
      run: rerank && ((signal) => tryRerank(rerank, signal)),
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
