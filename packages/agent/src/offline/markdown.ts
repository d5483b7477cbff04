import { withLabel } from "../suitability/product-passages.ts";
import type { Passage } from "../tools/shelf.ts";

const LONGEST_NAME = 40;

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<]/g, "\\$&").replace(/^[#>+-]/gm, "\\$&");
}

export function quote(passage: Passage): string {
  const lines = withLabel(passage)
    .split("\n")
    .filter((line) => line.trim());
  return lines.map((line) => `> ${escapeMarkdown(line.trim())}`).join("\n>\n");
}

/** A page's text, in which a table is lines of cells between bars. */
export function quotePage(text: string): string {
  const blocks = text.split(/((?:^.* \| .*(?:\n|$)){2,})/m);
  return paragraphs(
    ...blocks.map((block, place) =>
      place % 2 ? table(block) : quote({ label: null, text: block }),
    ),
  );
}

function table(text: string): string {
  const rows = text
    .trim()
    .split("\n")
    .map((line) => line.split("|").map((cell) => escapeMarkdown(cell.trim())));
  const columns = Array.from({ length: Math.max(...rows.map(({ length }) => length)) });
  return rows
    .toSpliced(
      1,
      0,
      columns.map(() => "---"),
    )
    .map((cells) => `| ${columns.map((_, place) => cells[place] ?? "").join(" | ")} |`)
    .join("\n");
}

export function link(title: string, url: string): string {
  return `[${escapeMarkdown(title)}](${url.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}

/** A product in bold, without the selling points that shops append. Its card has the whole title. */
export function nameOf({ title }: { title: string }, among: { title: string }[] = []): string {
  const short = shortName(title);
  const isShared = among.some((other) => other.title !== title && shortName(other.title) === short);
  return `**${escapeMarkdown((isShared ? title : short).trim())}**`;
}

export function shortName(title: string): string {
  const [name = title] = title.split(/\s[|–—-]\s|｜/);
  if (name.length <= LONGEST_NAME) return name;
  // The first part is often only the brand.
  const parts = name.split(/(?=, |，|（| \()/);
  const kept = parts.filter(
    (_, place) => place < 2 || parts.slice(0, place + 1).join("").length <= LONGEST_NAME,
  );
  return kept.join("");
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
