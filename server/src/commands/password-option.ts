import { text } from "node:stream/consumers";
import { Option } from "commander";
import { SetupError } from "../errors.ts";
import { hashPassword, randomPassword } from "../passwords/passwords.ts";

export interface PasswordOptions {
  passwordStdin?: boolean;
}

export const passwordOption = (): Option =>
  new Option("--password-stdin", "read the password from standard input (default: a random one)");

/** Call `report` once the hash is stored: it prints the sentence, then a random password. */
export async function newPassword({
  passwordStdin,
}: PasswordOptions): Promise<{ passwordHash: string; report(done: string): void }> {
  if (passwordStdin && process.stdin.isTTY) {
    throw new SetupError(
      "Pipe the password into --password-stdin, or leave it out for a random one.",
    );
  }
  const password = passwordStdin
    ? (await text(process.stdin)).replace(/\r?\n$/, "")
    : randomPassword();
  return {
    passwordHash: await hashPassword(password),
    report(done) {
      if (passwordStdin) return console.log(done);
      // The password alone goes to standard output, for a script to capture.
      console.error(`${done} The password is not shown again:`);
      console.log(password);
    },
  };
}
