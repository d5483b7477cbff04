import { createInterface } from "node:readline/promises";
import { SetupError } from "../errors.ts";

/** Without a terminal to ask in, it stops with the hint. */
export async function confirm(situation: string, question: string, hint: string): Promise<void> {
  if (!process.stdin.isTTY) throw new SetupError(`${situation}\n${hint}`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal
    .question(`${situation}\n${question} [y/N] `)
    .finally(() => terminal.close());
  if (!/^y(es)?$/i.test(answer.trim())) throw new SetupError(hint);
}
