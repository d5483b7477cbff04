import type { ComponentChild } from "preact";
import { webAddress } from "./web-address.ts";

type Rule = [pattern: RegExp, render: (match: string[]) => ComponentChild];

const link = (href: string, label: ComponentChild) => (
  <a href={href} target="_blank" rel="noopener">
    {label}
  </a>
);

const ADDRESS = /(https?:\/\/[\w\-.~:/?#@!$&+,;=%]*[\w/=])/;

const RULES: Rule[] = [
  [/\\([\\`*_[\]|#.-])/, ([, character]) => character],
  [/`([^`]+)`/, ([, code]) => <code>{code}</code>],
  // A picture becomes a link: a reply must not make the browser fetch anything.
  [
    /!?\[([^[\]]+)\]\(((?:[^\s()]|\([^\s()]*\))+)\)/,
    ([whole, label = "", target]) => {
      const href = webAddress(target);
      return href ? link(href, label.replaceAll("**", "")) : whole;
    },
  ],
  [ADDRESS, ([href = ""]) => link(href, href)],
  [/\*\*(\S.*?\*?)\*\*/, ([, inner = ""]) => <strong>{renderInline(inner)}</strong>],
  [
    /(?<![\w*])\*([^\s*](?:[^*]*[^\s*])?)\*(?![\w*])/,
    ([, inner = ""]) => <em>{renderInline(inner)}</em>,
  ],
];

/** Marks that the stream has opened and not yet closed, shown as they will end up. */
const UNFINISHED_RULES: Rule[] = [
  [/!?\[([^[\]]*)(?:\](?:\([^\s)]*)?)?$/, ([, label]) => label],
  [/\*\*(\S.*?)\*?$/, ([, inner = ""]) => <strong>{renderInline(inner, true)}</strong>],
  [/[*`]{1,4}$/, () => null],
];

/** Plain text, in which only web addresses become links. */
export function renderLinks(text: string): ComponentChild[] {
  return text.split(ADDRESS).map((part, at) => (at % 2 ? link(part, part) : part));
}

export function renderInline(text: string, unfinished = false): ComponentChild[] {
  const rules = unfinished ? [...RULES, ...UNFINISHED_RULES] : RULES;
  const nodes: ComponentChild[] = [];
  let rest = text;
  while (rest) {
    let first: { match: RegExpExecArray; render: Rule[1] } | undefined;
    for (const [pattern, render] of rules) {
      const match = pattern.exec(rest);
      if (match && (!first || match.index < first.match.index)) first = { match, render };
    }
    if (!first) return [...nodes, rest];
    const { match, render } = first;
    nodes.push(rest.slice(0, match.index), render(match));
    rest = rest.slice(match.index + match[0].length);
  }
  return nodes;
}
