import { CatalogError } from "../catalog-error.ts";
import { openText } from "../input/decode.ts";
import { MAX_DOCUMENT_BYTES, overLimit } from "../limits.ts";
import { storable } from "../values/text.ts";
import { markHeadings } from "./plain-headings.ts";

export interface Section {
  heading: string | null;
  text: string;
}

export interface ShopDocument {
  title: string;
  sections: Section[];
}

const HTML = /^\s*<(?:!doctype|\?xml|html|head|body)/i;
const STARTS_WITH_TAG = /^\s*<[a-z!]/i;
const MARKDOWN_HEADING = /^#{1,6} /m;
const FRONT_MATTER = /^---\n(\w+:.*?)\n---\n/s;

/** Reads a shop's page or note, in Markdown, HTML or plain text, as sections under its headings. */
export async function readDocument(
  bytes: Uint8Array,
  { name }: { name: string },
): Promise<ShopDocument> {
  if (bytes.length > MAX_DOCUMENT_BYTES) {
    throw overLimit(name, MAX_DOCUMENT_BYTES / 2 ** 20, "MB", "split it into smaller documents");
  }
  const opened = await openText(bytes);
  if (!opened || /^(?:%PDF|\{\\rtf)/.test(opened.start)) {
    throw new CatalogError(
      "unsupported_format",
      `${name} is not Markdown, HTML or plain text; save it as one of those.`,
    );
  }
  let text = "";
  for await (const piece of opened.pieces()) text += piece;
  text = storable(text).replace(/\r\n?/g, "\n");

  const isHtml = HTML.test(text) || (STARTS_WITH_TAG.test(text) && !MARKDOWN_HEADING.test(text));
  const [frontMatter = "", settings = ""] = FRONT_MATTER.exec(text) ?? [];
  const { htmlSections } = await import("./html-sections.ts");
  const { title, sections } = htmlSections(
    isHtml ? text : await markdownToHtml(text.slice(frontMatter.length)),
  );
  if (sections.length === 0) {
    throw new CatalogError(
      "empty_file",
      `${name} has no text to read; if it is a page that scripts fill in, save its text to a file.`,
    );
  }
  const statedTitle = /^title:(.*)/m
    .exec(settings)?.[1]
    ?.trim()
    .replace(/^["']|["']$/g, "");
  return {
    title: statedTitle || title || name.replace(/^.*[/\\](?=.)|\.(?:md|markdown|txt|html?)$/gi, ""),
    sections,
  };
}

/** Plain text goes this way too, since Markdown reads it as it is meant. */
async function markdownToHtml(text: string): Promise<string> {
  const { default: MarkdownIt } = await import("markdown-it");
  const markdown = new MarkdownIt({ html: true, breaks: true }).disable("code");
  return markdown.render(markHeadings(text, !MARKDOWN_HEADING.test(text)));
}
