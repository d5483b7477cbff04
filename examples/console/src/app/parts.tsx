import { Languages, Moon, Sun, SunMoon } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../kit/index.ts";
import { locale, theme } from "../kit/preferences.ts";
import { t } from "./strings.ts";

export function Brand(): VNode {
  return (
    <span class="brand">
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <rect width="32" height="32" rx="8" />
        <path d="M8 23h16M11 19v-7m5 7V9m6 10-2-7" />
      </svg>
      Askshelf
    </span>
  );
}

const THEMES = {
  auto: { icon: SunMoon, next: "dark" },
  dark: { icon: Moon, next: "light" },
  light: { icon: Sun, next: "auto" },
} as const;

export function Preferences(): VNode {
  const { icon, next } = THEMES[theme.value];
  const other = locale.value === "zh" ? "en" : "zh";
  return (
    <>
      <Button
        variant="quiet"
        small
        icon={Languages}
        lang={other}
        onClick={() => (locale.value = other)}
      >
        {t.otherLanguage}
      </Button>
      <Button
        variant="quiet"
        small
        icon={icon}
        aria-label={t.themes[theme.value]}
        onClick={() => (theme.value = next)}
      />
    </>
  );
}
