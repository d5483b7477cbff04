import type { Locale } from "@askshelf/sdk";
import { effect, type Signal, signal } from "@preact/signals";

export type Theme = "auto" | "light" | "dark";

/** A signal that outlives the page, where the browser allows storage. */
function remembered<T extends string>(name: string, initial: T, allowed?: T[]): Signal<T> {
  const key = `askshelf-console:${name}`;
  const choice = signal(initial);
  try {
    const stored = localStorage.getItem(key) as T | null;
    if (stored && (allowed?.includes(stored) ?? true)) choice.value = stored;
    choice.subscribe((value) => localStorage.setItem(key, value));
  } catch {
    // It then lasts as long as the page.
  }
  return choice;
}

const browserLocale = navigator.language.startsWith("zh") ? "zh" : "en";

export const locale = remembered<Locale>("locale", browserLocale, ["en", "zh"]);
export const theme = remembered<Theme>("theme", "auto", ["auto", "light", "dark"]);
export const lastShop = remembered<string>("shop", "");

effect(() => {
  document.documentElement.lang = locale.value === "zh" ? "zh-CN" : "en";
  document.documentElement.dataset.theme = theme.value;
});
