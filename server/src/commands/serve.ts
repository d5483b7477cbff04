import type { Command } from "commander";
import { DEMO_OWNER } from "../demo/demo-owner.ts";
import { SetupError } from "../errors.ts";
import { Port, readSettings } from "../settings/settings.ts";

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("run the server")
    .option("--port <number>", "the port to listen on (default: PORT, or 8787)", parsePort)
    .option("--demo", "also serve the demo shop")
    .action(serve);
}

async function serve({ port, demo }: { port?: number; demo?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  // Loaded here, so that the other commands start without the web framework.
  const { startServer } = await import("../server.ts");
  const server = await startServer({ ...settings, port: port ?? settings.port }, { demo });

  // Not `once`: npm passes on the terminal's signal, so one Ctrl-C can arrive twice.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, server.close);

  // A log that cannot be written, as on a full disk, must not end the server.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => {});

  const { database, chat } = settings;
  console.log(
    [
      `Askshelf is listening on ${server.url}`,
      ...(demo ? [`  Demo shop: ${server.url}/demo/  (中文: ${server.url}/demo/zh/)`] : []),
      `  Inbox:     ${server.url}/inbox`,
      `  Console:   ${server.url}/console`,
      ...(demo ? [`  Staff:     ${describeDemoOwner(server.demoPassword)}`] : []),
      `  Database:  ${database.url ? "PostgreSQL" : `embedded, in ${database.dataDir}`}`,
      `  Answers:   ${chat?.model ?? "offline, by rules from the catalog (no model is configured)"}`,
    ].join("\n"),
  );
}

function describeDemoOwner(password: string | undefined): string {
  return password
    ? `${DEMO_OWNER}, with the password ${password} (shown only this once)`
    : `${DEMO_OWNER}; for a new password, run "npx askshelf user reset ${DEMO_OWNER}"`;
}

function parsePort(text: string): number {
  const port = Port.safeParse(text);
  if (!port.success) throw new SetupError(`--port ${port.error.issues[0]?.message}.`);
  return port.data;
}
