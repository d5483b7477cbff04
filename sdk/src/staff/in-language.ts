import type { Label, Locale } from "@askshelf/protocol";

export function inLanguage(label: Label, locale: Locale): string {
  return typeof label === "string" ? label : label[locale];
}
