import type { Label } from "@askshelf/sdk/staff";

export function inLanguage(label: Label, locale: "en" | "zh"): string {
  return typeof label === "string" ? label : label[locale];
}
