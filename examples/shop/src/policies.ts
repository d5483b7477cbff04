import { readFileSync } from "node:fs";
import type { Locale } from "@askshelf/protocol";

export interface Policy {
  slug: string;
  title: string;
  markdown: string;
}

function read(locale: Locale, slug: string): Policy {
  const markdown = readFileSync(
    new URL(`../policies/${locale}/${slug}.md`, import.meta.url),
    "utf8",
  );
  const title = markdown.match(/^# (.+)/)?.[1];
  if (!title) throw new Error(`policies/${locale}/${slug}.md must begin with a "# " title.`);
  return { slug, title, markdown };
}

const slugs = ["shipping", "returns", "faq", "privacy"];

export const policies: Record<Locale, Policy[]> = {
  en: slugs.map((slug) => read("en", slug)),
  zh: slugs.map((slug) => read("zh", slug)),
};
