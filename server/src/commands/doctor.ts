import type { Command } from "commander";
import { tryMail } from "../alerts/mail.ts";
import { adviceFor } from "../channels/advice.ts";
import { messageOf } from "../errors.ts";
import { tryJudge } from "../evaluator/try-judge.ts";
import { readSettings, type Settings } from "../settings/settings.ts";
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
