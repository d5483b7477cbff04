import { readInStock } from "../values/flags.ts";
import { pairsInLines } from "../values/text.ts";
import { words } from "../values/words.ts";
import { knownFact } from "./facts.ts";
import { anyOf, type Format, startingWith } from "./format.ts";
import { columnName } from "./header.ts";
import { plain } from "./plain.ts";

const DETAILS = /^(?:g:)?product[_ ]detail()/i;

const ahead = (names: string, others: string[] = []) => [...new Set([...words(names), ...others])];

/** Google Merchant and Meta feeds. Other columns are read as in a plain file. */
export const google: Format = {
  name: "Google or Meta feed",
  matches: anyOf(
    "item group id",
    "sale price effective date",
    "id, title, image link",
    "id, title, google product category",
    "id, title, link, availability, condition",
  ),
  single: {
    ...plain.single,
    group: ahead("item group id", plain.single.group),
    id: words("id, retailer id"),
    title: ahead("title, structured title content", plain.single.title),
    sku: words("sku, id, retailer id"),
    salePeriod: words("sale price effective date"),
    stock: ahead("quantity to sell on facebook", plain.single.stock),
  },
  lists: {
    ...plain.lists,
    description: ahead(
      "description, structured description content, content, rich text description",
      plain.lists.description,
    ),
    category: ahead(
      "product type, google product category, fb product category",
      plain.lists.category,
    ),
    option: ahead("color, colour, size, scent", plain.lists.option),
    image: ahead("image link, additional image link", plain.lists.image),
    tags: ahead("mpn, product tags", plain.lists.tags),
  },
  plumbing:
    startingWith(`condition, shipping, tax, identifier exists, custom label, adult, is bundle,
    multipack, mobile link, canonical link, ads, availability date, expiration date, unit pricing,
    included, excluded, size type, size system, product detail, guid, pub date, updated, applink`),
  publishesByDefault: true,
  // An Atom entry's `published` is a date.
  readStatus: (cell) => (/^\d{4}-/.test(cell) ? true : undefined),
  derive: { description: ({ cell }) => cell("description") },
  fact(header) {
    const name = columnName(header);
    const label = header
      .replace(/^g:/, "")
      .replaceAll("_", " ")
      .replace(/^./, (first) => first.toUpperCase());
    if (name.startsWith("consumernotice")) {
      return name.endsWith("type") ? undefined : { label, kind: "caution" };
    }
    return /^(?:producthighlight|productweight|pattern)$/.test(name)
      ? { label, kind: undefined }
      : knownFact(label);
  },
  attributes: ({ like }) =>
    like(DETAILS)
      .flatMap(([, cell]) => detailsIn(cell))
      .map(([name, value]) => ({ name, value, isShown: true })),
  isSoldOut: ({ cell }) => readInStock(cell("availability") || cell("stock")) === false,
};

/** A text feed has "section:name:value,…", and an XML feed arrives as "name: value" lines. */
function detailsIn(cell: string): [name: string, value: string][] {
  if (!/^[^:\n]*:[^:\s][^:\n]*:/.test(cell)) return pairsInLines(cell);
  return cell.split(/,(?=[^,:]*:[^,:]+:)/).map((detail) => {
    const [, name = "", ...value] = detail.replaceAll('"', "").split(":");
    return [name, value.join(":")];
  });
}
