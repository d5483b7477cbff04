import { readFile } from "node:fs/promises";
import type { ProfileFact } from "@askshelf/protocol";
import { plain } from "../../../agent/src/plain-text.ts";
import { factsOf, type ProfileEntry, withStatements } from "../../../agent/src/profile/facts.ts";
import { readStatements } from "../../../agent/src/profile/statements.ts";

export interface Case {
  group: string;
  language: "en" | "zh";
  messages: string[];
  /** Each is `kind:part of the subject`. `allergy|diet` takes either kind. */
  expected: string[];
}

export interface Outcome {
  found: string[];
  missed: string[];
  wrong: string[];
}

/** The file has a line `# group` and then lines `message >> later message => fact, fact`. */
export async function loadCases(name: "fitted" | "held-out"): Promise<Case[]> {
  const text = await readFile(new URL(`${name}.txt`, import.meta.url), "utf8");
  return text
    .split(/^# /m)
    .slice(1)
    .flatMap((section) => {
      const [group = "", ...lines] = section.trim().split("\n");
      return lines.map((line): Case => {
        const [said = "", facts = ""] = line.split(/ => ?/);
        const language = /\p{sc=Han}/u.test(said) ? "zh" : "en";
        const expected = facts.split(", ").filter(Boolean);
        return { group, language, messages: said.split(" >> "), expected };
      });
    });
}

export function judge({ messages, expected }: Case): Outcome {
  const facts = factsAfter(messages);
  const found = expected.filter((label) => facts.some((fact) => fits(fact, label)));
  return {
    found,
    missed: expected.filter((label) => !found.includes(label)),
    wrong: facts
      .filter((fact) => !expected.some((label) => fits(fact, label)))
      .map(({ kind, subject }) => `${kind}:${subject}`),
  };
}

function factsAfter(messages: string[]): ProfileFact[] {
  let entries: ProfileEntry[] = [];
  for (const [turn, message] of messages.entries()) {
    const saidAt = new Date(turn).toISOString();
    const origin = { conversationId: "chat", messageId: String(turn), saidAt };
    entries = withStatements(entries, readStatements(message), origin);
  }
  return factsOf(entries);
}

function fits({ kind, subject }: ProfileFact, label: string): boolean {
  const [kinds = "", part = ""] = label.split(":");
  return kinds.split("|").includes(kind) && plain(subject).includes(plain(part));
}
