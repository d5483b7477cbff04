import type { ComponentChild } from "preact";
import { renderInline } from "./markdown-inline.tsx";

const ITEM = /^(\s*)(?:[-*+•]|(\d{1,3})[.)])\s+/;
const HEADING = /^#{1,6}\s+/;
const FENCE = /^\s*```/;
const RULE = /^\s*([-*_])\1{2,}\s*$/;
const QUOTE = /^>\s?/;
const TABLE_ROW = /^\s*\|/;
const TABLE_DIVIDER = /^[\s|:-]+$/;
const BLOCK_STARTS = [ITEM, HEADING, FENCE, RULE, QUOTE, TABLE_ROW];

/**
 * The Markdown that models write, as nodes. Nothing is ever parsed as HTML.
 * With `unfinished`, the last line may stop in the middle of a mark.
 */
export function renderMarkdown(text: string, unfinished = false, depth = 0): ComponentChild[] {
  const lines = text.split(/\r?\n/);
  const blocks: ComponentChild[] = [];
  const inline = (part: string) => renderInline(part, unfinished && text.endsWith(part));

  function takeWhile(belongs: (line: string) => boolean): string[] {
    const end = lines.findIndex((line) => !belongs(line));
    return lines.splice(0, end < 0 ? lines.length : end);
  }

  function list([, indent = "", start]: RegExpExecArray): ComponentChild {
    const items: ComponentChild[] = [];
    const isInside = (line: string) => !line.trim() || line.search(/\S/) > indent.length + 1;
    while (lines.length) {
      const marker = ITEM.exec(lines[0] as string);
      if (!marker || !marker[2] !== !start) break;
      const first = (lines.shift() as string).slice(marker[0].length);
      const rest = takeWhile(isInside);
      const item = [first, ...rest].join("\n");
      items.push(<li>{renderMarkdown(item, unfinished && !lines.length, depth + 1)}</li>);
    }
    return start ? <ol start={Number(start)}>{items}</ol> : <ul>{items}</ul>;
  }

  function table(): ComponentChild {
    const [head, ...body] = takeWhile((line) => TABLE_ROW.test(line))
      .filter((line) => !TABLE_DIVIDER.test(line))
      .map((line) => line.replace(/^\s*\||\|\s*$/g, "").split(/(?<!\\)\|/));
    const row = (Cell: "th" | "td", cells: string[] = []) => (
      <tr>
        {cells.map((cell) => (
          <Cell>{inline(cell.trim())}</Cell>
        ))}
      </tr>
    );
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, by keyboard too
      <table tabIndex={0}>
        <thead>{row("th", head)}</thead>
        <tbody>{body.map((cells) => row("td", cells))}</tbody>
      </table>
    );
  }

  function block(line: string): ComponentChild {
    const item = ITEM.exec(line);
    // A model that repeats a marker would nest lists until the stack runs out.
    if (item && depth < 9) return list(item);
    if (TABLE_ROW.test(line)) return table();
    lines.shift();
    if (!line.trim()) return null;
    if (RULE.test(line)) return <hr />;
    if (HEADING.test(line)) return <h3>{inline(line.replace(HEADING, ""))}</h3>;
    if (QUOTE.test(line)) return <blockquote>{inline(line.replace(QUOTE, ""))}</blockquote>;
    if (FENCE.test(line)) {
      const code = takeWhile((next) => !FENCE.test(next));
      lines.shift();
      return <pre>{code.join("\n")}</pre>;
    }
    const rest = takeWhile(
      (next) => /\S/.test(next) && !BLOCK_STARTS.some((start) => start.test(next)),
    );
    return <p>{inline([line, ...rest].map((part) => part.trimStart()).join("\n"))}</p>;
  }

  while (lines.length) blocks.push(block(lines[0] as string));
  return blocks;
}

/** A reply as a screen reader should say it. */
export function plainText(markdown: string): string {
  return markdown.replace(/!?\[([^[\]]+)\]\([^)]*\)/g, "$1").replace(/[*`#|]|-{3,}/g, "");
}
