import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { ComponentChild, VNode } from "preact";

/** A reply as nodes. HTML in it stays text, and a picture becomes a link. */
export function Markdown({ text }: { text: string }): VNode {
  return <div class="reply-prose">{renderAll(Lexer.lex(text, { gfm: true, breaks: true }))}</div>;
}

function renderAll(tokens: Token[]): ComponentChild[] {
  return (tokens as MarkedToken[]).map(render);
}

function render(token: MarkedToken): ComponentChild {
  switch (token.type) {
    case "space":
      return null;
    case "paragraph":
      return <p>{renderAll(token.tokens)}</p>;
    case "heading":
      return (
        <p>
          <strong>{renderAll(token.tokens)}</strong>
        </p>
      );
    case "blockquote":
      return <blockquote>{renderAll(token.tokens)}</blockquote>;
    case "list": {
      const items = token.items.map(({ tokens }) => <li>{renderAll(tokens)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return (
        <table>
          <thead>{renderRow("th", token.header)}</thead>
          <tbody>{token.rows.map((cells) => renderRow("td", cells))}</tbody>
        </table>
      );
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "strong":
      return <strong>{renderAll(token.tokens)}</strong>;
    case "em":
      return <em>{renderAll(token.tokens)}</em>;
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "link":
    case "image":
      return /^https?:\/\//i.test(token.href) ? (
        <a href={token.href} target="_blank" rel="noopener noreferrer">
          {token.text.replaceAll("**", "") || token.href}
        </a>
      ) : (
        token.raw
      );
    case "escape":
      return token.text;
    case "text":
      return token.tokens ? renderAll(token.tokens) : withLooseBold(token.raw);
    default:
      return token.raw;
  }
}

/** CommonMark sees no bold in "**钙片（60粒）**适合", but the shopper's widget does. */
function withLooseBold(text: string): ComponentChild[] {
  return text
    .split(/\*\*(\S.*?)\*\*/)
    .map((part, place) => (place % 2 ? <strong>{part}</strong> : part));
}

function renderRow(Cell: "th" | "td", cells: Tokens.TableCell[]): VNode {
  return (
    <tr>
      {cells.map(({ tokens }) => (
        <Cell>{renderAll(tokens)}</Cell>
      ))}
    </tr>
  );
}
