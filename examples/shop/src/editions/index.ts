import type { Edition } from "./edition.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export type { Edition };

export const editions: Edition[] = [en, zh];

export function otherEdition(edition: Edition): Edition {
  return edition === en ? zh : en;
}
