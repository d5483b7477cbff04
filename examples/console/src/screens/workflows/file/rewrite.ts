import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  parseDocument,
} from "yaml";
import { keepLines } from "./keep-lines.ts";
import { isRecord } from "./read.ts";

export type Path = (string | number)[];
export type Edit = (doc: Document) => void;

/** The text with an edit made, and its comments and other lines as they were. */
export function rewrite(text: string, edit: Edit): string {
  const doc = parseDocument(text);
  const before = print(doc, text);
  edit(doc);
  const after = print(doc, text);
  const kept = text.endsWith("\n")
    ? keepLines(text, before, after)
    : keepLines(`${text}\n`, before, after).trimEnd();
  // Among uneven indentation, new lines may mean something else. Then the whole file is tidied.
  return meaningOf(kept) === meaningOf(after) ? kept : after;
}

function meaningOf(text: string): string | undefined {
  const doc = parseDocument(text);
  return doc.errors.length ? undefined : JSON.stringify(doc.toJS());
}

/** Indents as `model` does. */
function print(doc: Document, model: string): string {
  const indent = /^( +)[^\s#-]/m.exec(model.slice(model.search(/^states:/m)))?.[1]?.length ?? 2;
  const printed = doc.toString({ indent, indentSeq: !/^- /m.test(model), lineWidth: 0 });
  return unpadLists(alignTransitions(printed, model));
}

const TRANSITIONS = /(?<=^transitions:.*\n)(?:[ #-].*\n|\n)*/m;

/** People indent this list in more ways than the library has options for. */
function alignTransitions(printed: string, model: string): string {
  const marginOf = (text: string): string | undefined =>
    /^ *(?=-\s)/m.exec(TRANSITIONS.exec(text.replaceAll("\r", ""))?.[0] ?? "")?.[0];
  const [has, wanted] = [marginOf(printed), marginOf(model)];
  if (has === undefined || wanted === undefined) return printed;
  return printed.replace(TRANSITIONS, (list) =>
    list.replace(new RegExp(`^${has}(?=.)`, "gm"), wanted),
  );
}

/** The library pads both `{ a }` and `[ a ]`, or neither. */
function unpadLists(printed: string): string {
  const tokens = [...new Lexer().lex(printed)];
  const isPadding = (i: number): boolean =>
    tokens[i] === " " && (tokens[i - 1] === "[" || tokens[i + 1] === "]");
  return tokens.filter((token, i) => !LEXER_MARKS.includes(token) && !isPadding(i)).join("");
}

const LEXER_MARKS = ["\x02", "\x18", "\x1f"];

const keysOf = (record: object): string => JSON.stringify(Object.keys(record));

/** Sets a value, or with `undefined` removes it. What is there keeps its style and comments. */
export function put(doc: Document, path: Path, value: unknown): void {
  const old = doc.getIn(path, true);
  if (value === undefined) {
    if (doc.hasIn(path)) doc.deleteIn(path);
  } else if (isMap(old) && isRecord(value) && keysOf(old.toJSON()) === keysOf(value)) {
    for (const [key, part] of Object.entries(value)) put(doc, [...path, key], part);
  } else if (typeof value !== "object" && !isCollection(old)) {
    // Half-typed text needs quotes that the finished text does not.
    if (isScalar(old) && /^$| $/.test(String(old.value))) old.type = undefined;
    doc.setIn(path, value);
  } else {
    const node = doc.createNode(value, { flow: true });
    if (isNode(old)) Object.assign(node, { comment: old.comment });
    doc.setIn(path, node);
  }
}

/** Adds to a list, which it makes if need be, with one item to a line. */
export function append(doc: Document, path: Path, item: unknown): void {
  const list = doc.getIn(path);
  if (isSeq(list) && list.items.length) list.add(item);
  else doc.setIn(path, doc.createNode([item]));
}

/** Two items of a list change places, each with its comments. */
export function swap(doc: Document, path: Path, a: number, b: number): void {
  const list = doc.getIn(path);
  if (!isSeq(list)) return;
  const [first, second] = [list.items[a], list.items[b]];
  if (!isNode(first) || !isNode(second)) return;
  [list.items[a], list.items[b]] = [second, first];
  [first.spaceBefore, second.spaceBefore] = [second.spaceBefore, first.spaceBefore];
}
