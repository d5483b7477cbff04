import type { Locale } from "@askshelf/sdk";

export function localeOf(languageTag: string): Locale {
  return /^zh/i.test(languageTag) ? "zh" : "en";
}
