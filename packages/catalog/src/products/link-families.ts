import { checkProductSize } from "../limits.ts";
import { readId, singleLine } from "../values/text.ts";
import { addFact, type ProductDraft, type Source } from "./draft.ts";

/** Turns products that name a parent, or that a parent lists, into that parent's variants. */
export function linkFamilies(
  products: ProductDraft[],
  { warnings, fileName }: Source,
): ProductDraft[] {
  const byCode = new Map<string, ProductDraft>();
  for (const product of products) {
    if (product.family?.parent !== undefined) continue;
    for (const code of product.family?.codes ?? []) if (code) byCode.set(readId(code), product);
  }
  const [parents, adopted] = [new Set<ProductDraft>(), new Set<ProductDraft>()];

  function adopt(parent: ProductDraft, child: ProductDraft, title: string | null) {
    // The parent's own row only stood in for its variants.
    if (!parents.has(parent)) parent.variants = [];
    parents.add(parent);
    adopted.add(child);
    for (const variant of child.variants) {
      const published = parent.published === false ? false : variant.published;
      parent.variants.push({ ...variant, title, published });
    }
    checkProductSize(parent, fileName);
    parent.image ??= child.image;
    if (child.published === false) return;
    // A variant's own size and colour are already in its title.
    for (const { source, value } of child.facts)
      if (source.kind) addFact(parent, source, value, title);
  }

  for (const product of products) {
    const { parent: parentCode, children = [] } = product.family ?? {};
    for (const { code, title } of children) {
      const child = byCode.get(readId(code));
      if (child && !child.family?.children) adopt(product, child, singleLine(title) || child.title);
      else warnings.add(product.line, "A variant that this product lists is not in the file.");
    }
    if (parentCode === undefined) continue;
    const parent = byCode.get(readId(parentCode)) ?? byCode.get(`id:${readId(parentCode)}`);
    if (parent) adopt(parent, product, product.variants[0]?.title ?? (product.title || null));
    else
      warnings.add(
        product.line,
        "The parent of this variation is not in the file, so it stands alone.",
      );
  }

  const remaining = products.filter((product) => !adopted.has(product));
  for (const product of remaining.filter(({ family }) => family?.needsParent)) {
    product.published = false;
    for (const variant of product.variants) variant.published = false;
  }
  return remaining;
}
