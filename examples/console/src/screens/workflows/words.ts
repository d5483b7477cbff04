import { inLanguage, type Label } from "@askshelf/sdk/staff";
import { locale } from "../../kit/index.ts";

/** For an input's `pattern`: the names of workflows, states, triggers and teams. */
export const NAME_PATTERN = "[a-z][a-z0-9_]{0,39}";

export const isName = (text: string): boolean => new RegExp(`^${NAME_PATTERN}$`).test(text);

/** A name to suggest for a title, or none if its words have no Latin letters. */
export function nameFor(title: string): string {
  const words = title
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();
  return /[a-z][a-z0-9_]{0,39}/.exec(words.match(/[a-z0-9]+/g)?.join("_") ?? "")?.[0] ?? "";
}

export function say(label: Label | undefined): string {
  return inLanguage(label ?? "", locale.value);
}
