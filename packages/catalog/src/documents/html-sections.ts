import { Parser } from "htmlparser2";
import { CatalogError } from "../catalog-error.ts";
import { plainText, singleLine } from "../values/text.ts";
import type { Section, ShopDocument } from "./read-document.ts";

const CHROME_TAGS =
  /^(?:script|style|template|noscript|svg|iframe|nav|aside|footer|dialog|select|textarea)$/;
const CHROME_ROLES = /^(?:navigation|banner|contentinfo|search|dialog|complementary)$/;
const CHROME_NAMES =
  /(?:^|\s)(?:(?:site|page|main)[-_]?)?(?:footer|nav|navbar|menu|sidebar|breadcrumbs?|skip-link|cookie[-_](?:banner|notice|consent))(?:\s|$)|(?:^|\s)(?:site[-_]?)?header(?:\s|$)/i;
const HEADINGS = /^(?:h[1-6]|summary|dt)$/;
const QUESTION_NAMES =
  /(?:^|[\s_-])question(?:\s|$)|accordion[-_]+(?:title|header|button|trigger)/i;
const MAX_DEPTH = 500;

interface Block {
  /** Empty for the text before the first heading. */
  tag: string;
  heading: string;
  html: string;
  isInMain: boolean;
}

/** The page without its navigation, header and footer, split at its headings. */
export function htmlSections(html: string): ShopDocument {
  const { blocks, pageTitle } = splitAtHeadings(html);
  const main = blocks.filter(({ isInMain }) => isInMain);
  const kept = main.some(({ html }) => textOf(html)) ? main : blocks;
  const sections: Section[] = [];
  for (const [index, block] of kept.entries()) {
    const [heading, text] = [singleLine(block.heading) || null, textOf(block.html)];
    // A heading with nothing under it introduces those below, or else is a statement of its own.
    const introduces =
      (kept[index + 1]?.tag ?? "") > block.tag || !HEADINGS.test(kept[index + 1]?.tag ?? "h1");
    if (text) sections.push({ heading, text });
    else if (heading && !introduces) sections.push({ heading: null, text: heading });
  }
  return {
    title: singleLine(kept.find(({ tag }) => tag === "h1")?.heading ?? "") || singleLine(pageTitle),
    sections,
  };
}

function textOf(html: string): string {
  // A paragraph inside a list item would otherwise part it from its marker.
  return plainText(`<div>${html}`).replace(/^(-|\d+\.)\n/gm, "$1 ");
}

function splitAtHeadings(html: string) {
  let block: Block = { tag: "", heading: "", html: "", isInMain: false };
  const blocks = [block];
  const open: {
    tag: string;
    part: "chrome" | "title" | "heading" | "text";
    isInMain: boolean;
    items: number;
  }[] = [];
  let pageTitle = "";
  const startBlock = (tag: string, isInMain: boolean) => {
    block = { tag, heading: "", html: "", isInMain };
    blocks.push(block);
  };

  new Parser({
    onopentag(tag, attributes) {
      const outer = open.at(-1);
      const isInMain = outer?.isInMain || tag === "main" || attributes.role === "main";
      let part = outer?.part ?? "text";
      if (
        part !== "chrome" &&
        isChrome(tag, attributes, isInMain || open.some(({ tag }) => tag === "article"))
      )
        part = "chrome";
      if (part === "text" && tag === "title") part = "title";
      if (isInMain && !outer?.isInMain) startBlock("", true);
      if (part === "text" && (HEADINGS.test(tag) || QUESTION_NAMES.test(attributes.class ?? ""))) {
        part = "heading";
        startBlock(tag, isInMain);
      }
      if (part === "heading" && tag === "br") block.heading += " ";
      if (part === "text") block.html += `<${tag}>`;
      if (part === "text" && tag === "li") {
        block.html += outer?.tag === "ol" ? `${++outer.items}. ` : "- ";
      }
      if (open.push({ tag, part, isInMain, items: 0 }) > MAX_DEPTH) {
        throw new CatalogError(
          "too_large",
          `The page is nested over ${MAX_DEPTH} levels deep; save its text to a file.`,
        );
      }
    },
    ontext(text) {
      const part = open.at(-1)?.part ?? "text";
      if (part === "title") pageTitle += text;
      if (part === "heading") block.heading += text;
      if (part === "text") {
        block.html += text.replace(/\s+/g, " ").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      }
    },
    onclosetag(tag) {
      const closed = open.pop();
      if (closed?.part === "text") block.html += `</${tag}>`;
      if (closed?.isInMain && !open.at(-1)?.isInMain) startBlock("", false);
      // What follows an answer is not part of it.
      else if (closed?.part === "text" && /^(?:details|dl)$/.test(tag))
        startBlock("", closed.isInMain);
    },
  }).end(html);
  return { blocks, pageTitle };
}

function isChrome(tag: string, attributes: Record<string, string>, isInContent: boolean): boolean {
  if (CHROME_TAGS.test(tag) || CHROME_ROLES.test(attributes.role ?? "")) return true;
  if (isInContent || tag === "body" || tag === "html") return false;
  return tag === "header" || CHROME_NAMES.test(`${attributes.id ?? ""} ${attributes.class ?? ""}`);
}
