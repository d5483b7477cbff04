import { readFileSync } from "node:fs";
import { type Locale, ShopSettings } from "@askshelf/protocol";
import type { Command } from "commander";
import { messageOf, SetupError } from "../errors.ts";
import { unreadableFile } from "../unreadable-file.ts";
import { decodeTyped } from "./read-file.ts";

export interface ShopOptions {
  origin?: string[];
  site?: string;
  currency?: string;
  locale?: Locale;
  name?: string;
  settings?: ShopSettings;
}

export function withShopOptions(command: Command): Command {
  return command
    .option("--origin <url...>", "every origin whose pages may show the chat", addOrigin)
    .option("--site <url>", "completes relative links (default: the first origin)", parseSite)
    .option("--currency <code>", "for files that name no currency, such as USD", parseCurrency)
    .option("--locale <language>", "en or zh, for when the page shows neither", parseLocale)
    .option("--name <text>", "the name that shoppers see")
    .option("--settings <file>", "a JSON file of colour, welcome and examples", readShopSettings);
}

function addOrigin(text: string, earlier: string[] = []): string[] {
  return [...new Set([...earlier, webAddress("--origin", text).origin])];
}

function parseSite(text: string): string {
  return webAddress("--site", text).href;
}

function webAddress(option: string, text: string): URL {
  if (/^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text)) return new URL(text);
  throw new SetupError(
    `${option} must be a whole address such as https://shop.example, not "${text}".`,
  );
}

function parseCurrency(text: string): string {
  const code = text.toUpperCase();
  if (Intl.supportedValuesOf("currency").includes(code)) return code;
  throw new SetupError(`--currency must be an ISO code such as USD or CNY, not "${text}".`);
}

function parseLocale(text: string): Locale {
  const language = /^(en|zh)(?:[-_]|$)/.exec(text.toLowerCase())?.[1];
  if (language) return language as Locale;
  throw new SetupError(`--locale must be en or zh, not "${text}".`);
}

function readShopSettings(path: string): ShopSettings {
  let json: unknown;
  try {
    json = JSON.parse(decodeTyped(readFileSync(path), path));
  } catch (error) {
    if (error instanceof SetupError) throw error;
    if (!(error instanceof SyntaxError)) throw unreadableFile(path, error);
    throw new SetupError(`Could not read ${path} as JSON: ${messageOf(error)}.`);
  }
  const settings = ShopSettings.safeParse(json);
  if (settings.success) return settings.data;
  const [issue] = settings.error.issues;
  throw new SetupError(`${[path, ...(issue?.path ?? [])].join(" > ")}: ${issue?.message}.`);
}
