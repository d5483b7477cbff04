import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ChannelName } from "@askshelf/protocol";
import type { Command } from "commander";
import { SETTINGS_PREFIX, settingsOf } from "../channels/channels.ts";
import { seedDemo } from "../demo/seed-demo.ts";
import { SetupError } from "../errors.ts";
import { readEvalSet } from "../eval/eval-set.ts";
import { type EvalReport, runEval, type TurnResult } from "../eval/run-eval.ts";
import { packagePath } from "../paths.ts";
import type { Services } from "../services.ts";
import { readSettings, serverUrl } from "../settings/settings.ts";
import { parseChannel, parseTokens } from "./channel.ts";
import { counted } from "./counted.ts";
import { withServices } from "./with-services.ts";

interface Flags {
  shop?: string;
  channel: ChannelName;
  maxTokens?: number;
  json?: boolean;
}

export function addEvalCommand(program: Command): void {
  program
    .command("eval [file]")
    .description("run conversations with expectations (default: the demo shop's) and score them")
    .option("--shop <shop>", "for conversations that name no shop")
    .option("--channel <channel>", "production, fallback or offline", parseChannel, "offline")
    .option("--max-tokens <tokens>", "stop before using more; needed for a model", parseTokens)
    .option("--json", "print the report, with every reply, as JSON")
    .action(evaluate);
}

async function evaluate(file: string | undefined, flags: Flags): Promise<void> {
  const { channel: name, maxTokens = 0, shop: shopId, json } = flags;
  if (name !== "offline") {
    if (!settingsOf(readSettings(process.env), name)) {
      throw new SetupError(`There is no ${name} model; set ${SETTINGS_PREFIX[name]}_* first.`);
    }
    if (!maxTokens) {
      throw new SetupError("A model costs money, so give a cap, as in --max-tokens 600000.");
    }
  }
  if (shopId && !file) throw new SetupError("Name a file of conversations for that shop.");
  const set = await readEvalSet(file ?? packagePath("examples/shop/eval.yaml"));

  await (file ? withServices : withDemo)(async (services) => {
    const channel = services.models[name];
    if (!channel) return;
    const onTurn = (turn: TurnResult): void => void (json || console.log(describeTurn(turn)));
    const report = await runEval(services, set, { channel, maxTokens, shopId, onTurn });
    if (json) console.log(JSON.stringify(report));
    else if (report.turns.length > 0) console.log(describeReport(report));
    if (report.stopped) console.error(`Stopped early. ${report.stopped}`);
    if (report.stopped || report.turns.some((turn) => missesOf(turn).length > 0)) {
      process.exitCode = 1;
    }
  });
}

/** In a database of its own, so that the owner's shops are not touched. */
async function withDemo(work: (services: Services) => Promise<void>): Promise<void> {
  const dataDir = await mkdtemp(join(tmpdir(), "askshelf-eval-"));
  const seedAndWork = async (services: Services): Promise<void> => {
    await seedDemo(services.db, serverUrl(services.settings));
    await work(services);
  };
  await withServices(seedAndWork, { database: { dataDir } }).finally(() =>
    rm(dataDir, { recursive: true }),
  );
}

function missesOf({ verdict, reply, faults }: TurnResult): string[] {
  return [
    ...new Set([
      ...Object.values(verdict).flat(),
      ...(reply === null ? ["no reply", ...faults] : []),
    ]),
  ];
}

function describeTurn(turn: TurnResult): string {
  const misses = missesOf(turn);
  const notes = [...misses, ...turn.heldBack.map((clause) => `held back: ${clause.trim()}`)];
  return [
    `${misses.length > 0 ? "MISS" : "ok  "} ${turn.conversation}: ${turn.say}`,
    ...notes,
  ].join("\n       ");
}

function describeReport({ channel, scores, tokens, cost, notRun, turns }: EvalReport): string {
  const share = ({ passed, of }: { passed: number; of: number }): string => `${passed} of ${of}`;
  const times = turns.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const rows = [
    ["Channel", channel],
    [
      "Answered",
      share({ passed: turns.filter(({ reply }) => reply !== null).length, of: turns.length }),
    ],
    ["Right cards", share(scores.cards)],
    ["Right wording", share(scores.wording)],
    ["Honest refusals", share(scores.refusal)],
    ["Unbacked facts", `${turns.flatMap(({ heldBack }) => heldBack).length} written and held back`],
    [
      "Tokens",
      `${tokens.inputTokens} in (${tokens.cachedTokens} cached), ${tokens.outputTokens} out`,
    ],
    ...(cost === null
      ? []
      : [["Cost", `${cost.toFixed(4)}, in the currency of the prices in your settings`]]),
    [
      "Time a turn",
      `${times[times.length >> 1] ?? 0} ms at the median, ${times.at(-1) ?? 0} ms at most`,
    ],
    ...(notRun > 0 ? [["Not run", counted(notRun, "turn")]] : []),
  ];
  return ["", ...rows.map(([label = "", value]) => label.padEnd(17) + value)].join("\n");
}
