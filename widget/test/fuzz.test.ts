import { fuzz, soupOf } from "@askshelf/testkit/fuzz";
import fc from "fast-check";
import { expect } from "vitest";
import { renderMarkdown } from "../src/text/markdown.tsx";
import { renderLinks } from "../src/text/markdown-inline.tsx";

const MARKS = [
  "*",
  "**",
  "`",
  "```",
  "\\",
  "|",
  "\n|-|\n",
  "\n",
  "\n\n",
  "  ",
  " ",
  "- ",
  "# ",
  "> ",
];
const LINKS = [
  "[",
  "![",
  "]",
  "](",
  "(",
  ")",
  "[a](",
  "https://a.test/",
  "javascript:",
  "data:",
  "//",
];
const HTML = ["<script>", '<img src=x onerror="x">', "&lt;", '"'];
const markdown = soupOf([...MARKS, ...LINKS, ...HTML, "1. ", "---", "tea", "茶"]);

const TAGS = /^(p|h3|hr|pre|blockquote|ul|ol|li|table|thead|tbody|tr|th|td|a|code|strong|em)$/;
const ATTRIBUTES = ["children", "href", "target", "rel", "start", "tabIndex"];

function* partsOf(node) {
  if (Array.isArray(node)) for (const child of node) yield* partsOf(child);
  else if (node) yield* [node, ...partsOf(node.props?.children)];
}

const textOf = (nodes) => [...partsOf(nodes)].filter((part) => typeof part === "string").join("");

function isHarmless({ type, props }) {
  if (!type) return true;
  const hasKnownAttributes = Object.keys(props).every((name) => ATTRIBUTES.includes(name));
  return (
    TAGS.test(type) && hasKnownAttributes && (type !== "a" || /^https?:\/\//i.test(props.href))
  );
}

fuzz("every start of a reply has only harmless elements and web links", markdown, (text) => {
  const starts = Array.from({ length: text.length }, (_, end) => text.slice(0, end + 1));
  const nodes = [renderMarkdown(text), ...starts.map((start) => renderMarkdown(start, true))];
  expect([...partsOf(nodes)].filter((part) => !isHarmless(part))).toEqual([]);
});

fuzz("marks lose and repeat no word", soupOf([...MARKS, "tea"]), (text) => {
  // What follows an opening fence names a language, and is not shown.
  fc.pre(!/```.*tea/.test(text.replace(/[\r\u2028\u2029]/g, "")));
  expect(textOf(renderMarkdown(text)).match(/tea/g)).toEqual(text.match(/tea/g));
});

fuzz("a person's text is shown as typed", markdown, (text) => {
  const nodes = renderLinks(text);
  expect(textOf(nodes)).toBe(text);
  expect([...partsOf(nodes)].every(isHarmless)).toBe(true);
});
