import type { JSX } from "preact";
import { allProducts, published } from "../catalog/index.ts";
import type { Category } from "../catalog/types.ts";
import type { Edition } from "../editions/index.ts";
import { paths } from "../paths.ts";
import { Layout } from "./layout.tsx";
import { ProductGrid } from "./product-grid.tsx";

/** One category's products or, without a category, all of them. */
export function ListingPage({
  edition,
  category,
}: {
  edition: Edition;
  category?: Category;
}): JSX.Element {
  const { locale, words } = edition;
  const path = category ? paths.category(category) : paths.allProducts;
  const title = category?.name[locale] ?? words.allProducts;
  const intro = category?.intro[locale] ?? words.allIntro;
  const products = published(category?.products ?? allProducts);
  return (
    <Layout edition={edition} path={path} category={category} title={title} description={intro}>
      <div class="section wrap">
        <h1>{title}</h1>
        <p class="lead">{intro}</p>
        <h2 class="count">{words.count(products.length)}</h2>
        <ProductGrid edition={edition} products={products} />
      </div>
    </Layout>
  );
}
