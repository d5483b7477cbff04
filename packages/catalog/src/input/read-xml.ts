import { CatalogError } from "../catalog-error.ts";
import { MAX_NESTING, MAX_ROW_LENGTH, overLimit } from "../limits.ts";
import { feedLines, type Text } from "./decode.ts";
import type { Fields, OnRecord } from "./fields.ts";
import type { Input } from "./input.ts";

const ITEM = /^(?:\w+:)?(?:item|entry|product)$/i;
/** Feeds often leave the HTML in these unescaped. */
const PROSE = /(?:description|summary|content)$/i;

interface Element {
  tag: string;
  text: string;
  children: Element[];
}

/**
 * Reads each item of a feed. The parser knows no DTD, so it can neither expand nor fetch an entity,
 * and it forgives the bare ampersands that many feeds have.
 */
export async function readXml(
  text: Text,
  { name, warnings }: Input,
  onRecord: OnRecord,
): Promise<void> {
  const { Parser } = await import("htmlparser2");
  const damaged = (cause: string) =>
    new CatalogError("damaged_file", `${name} ${cause}; export the feed again.`);
  /** The item being read, and the elements open inside it. */
  let open: Element[] = [];
  let [line, itemLine, depth, lengthHeld, hasEnded] = [1, 1, 0, 0, false];
  const finishItem = (isClosed: boolean) => {
    const [item] = open;
    if (item?.children.length) onRecord(fieldsOf(item), itemLine);
    if (!isClosed) {
      warnings.add(itemLine, "This item is never closed; check that it was read in full.");
    }
    [open, lengthHeld] = [[], 0];
  };
  const addText = (piece: string) => {
    const element = open.find(({ tag }) => PROSE.test(tag)) ?? open.at(-1);
    if (element) element.text += piece;
  };
  const isInProse = () => open.slice(0, -1).some(({ tag }) => PROSE.test(tag));

  const parser = new Parser(
    {
      onprocessinginstruction(_, declaration) {
        if (/!ENTITY/i.test(declaration)) {
          throw damaged("declares XML entities, which are never read");
        }
      },
      onopentag(tag, { href = "", rel = "alternate" }) {
        if (++depth > MAX_NESTING) throw overLimit(name, MAX_NESTING, "levels of nesting");
        if (tag === open[0]?.tag && open.length === 1) finishItem(false);
        if (open.length === 0 && !ITEM.test(tag)) return;
        if (open.length === 0) itemLine = line;
        const element = { tag, text: rel === "alternate" ? href : "", children: [] };
        const parent = open.at(-1);
        open.push(element);
        if (isInProse()) addText(`<${tag}>`);
        else parent?.children.push(element);
      },
      ontext: addText,
      onclosetag(tag, isImplied) {
        depth--;
        if (hasEnded) throw damaged(`is cut off on line ${line}`);
        if (isInProse()) addText(`</${tag}>`);
        if (open.length === 1) finishItem(!isImplied || open[0]?.children.length === 0);
        else open.pop();
      },
    },
    { xmlMode: true },
  );
  for await (const piece of text.pieces()) {
    line = feedLines(piece, line, (part, partLine) => {
      line = partLine;
      parser.write(part);
    });
    lengthHeld += piece.length;
    if (lengthHeld > MAX_ROW_LENGTH) throw overLimit(name, MAX_ROW_LENGTH, "characters in an item");
  }
  hasEnded = true;
  parser.end();
}

/** Prefixes are dropped. Where an item has both `g:title` and `title`, Google's own wins. */
function fieldsOf({ children }: Element): Fields {
  const fields: Record<string, unknown[]> = Object.create(null);
  const googles = new Set(
    children.filter(({ tag, text }) => tag.startsWith("g:") && text).map(({ tag }) => tag),
  );
  for (const child of children) {
    if (googles.has(`g:${child.tag}`)) continue;
    const key = child.tag.replace(/^.*:/, "");
    fields[key] ??= [];
    fields[key].push(child.children.length > 0 ? fieldsOf(child) : child.text.trim());
  }
  return Object.fromEntries(
    Object.entries(fields).map(([key, all]) => [key, all.length > 1 ? all : all[0]]),
  );
}
