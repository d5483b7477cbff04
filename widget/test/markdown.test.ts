import type { ComponentChildren, VNode } from "preact";
import { expect, test } from "vitest";
import { renderMarkdown } from "../src/text/markdown.tsx";

/** Elements as `tag(children)`, so that markup left as text cannot pass for an element. */
function outline(node: ComponentChildren): string {
  if (Array.isArray(node)) return node.map(outline).join("");
  if (!node || typeof node === "string") return String(node || "");
  const { type, props } = node as VNode<{ href?: string }>;
  return `${type}${props.href ? `@${props.href}` : ""}(${outline(props.children)})`;
}

test.each([
  ["**Zinc** is *mild*, `5 mg`", "p(strong(Zinc) is em(mild), code(5 mg))"],
  ["这款**鱼油。**很好", "p(这款strong(鱼油。)很好)"],
  ["2 * 3 * 4 and 10*15*20 cm", "p(2 * 3 * 4 and 10*15*20 cm)"],
  ["Two:\n- a\n- b\n\nDone", "p(Two:)ul(li(p(a))li(p(b)))p(Done)"],
  ["1. a\n   - b\n\n2. c", "ol(li(p(a)ul(li(p(b))))li(p(c)))"],
  ["|a|b|\n|-|-|\n|1|2|", "table(thead(tr(th(a)th(b)))tbody(tr(td(1)td(2))))"],
  ["## Dose\n> one\n```\n**x**\n```", "h3(Dose)blockquote(one)pre(**x**)"],
  ["See https://a.test/p.", "p(See a@https://a.test/p(https://a.test/p).)"],
  ["![pic](https://a.test/p.png)", "p(a@https://a.test/p.png(pic))"],
  ["[x](javascript:alert(1)) <b>y</b>", "p([x](javascript:alert(1)) <b>y</b>)"],
])("renders %j", (text, expected) => {
  expect(outline(renderMarkdown(text))).toBe(expected);
});

test("lists stop nesting, and the rest stays text", () => {
  const shown = outline(renderMarkdown(`${"- 1. ".repeat(5000)}end`));
  expect(shown.match(/li\(/g)).toHaveLength(9);
  expect(shown).toContain("- 1. end");
});

test("no half-written mark shows at any point of a stream", () => {
  const reply = "Try **Zinc** or [the guide](https://a.test/guide).\n\n1. **One** a day";
  for (let length = 1; length <= reply.length; length++) {
    expect(outline(renderMarkdown(reply.slice(0, length), true))).not.toMatch(/[*[\]]/);
  }
});
