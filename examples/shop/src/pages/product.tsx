import type { JSX } from "preact";
import { published } from "../catalog/index.ts";
import { href, paths } from "../paths.ts";
import { Layout } from "./layout.tsx";
import { VariantPrice } from "./price.tsx";
import { Badge, ProductGrid } from "./product-grid.tsx";
import { type ProductProps, StructuredData } from "./structured-data.tsx";

const facts = ["ingredients", "dosage", "allergens", "suitableFor", "cautions"] as const;

export function ProductPage(props: ProductProps): JSX.Element {
  const { edition, category, product } = props;
  const { locale, words } = edition;
  const { name, description } = product[locale];
  const related = published(category.products).filter((other) => other !== product);
  return (
    <Layout
      edition={edition}
      path={paths.product(product)}
      category={category}
      title={name}
      description={description}
    >
      <StructuredData {...props} />
      <nav class="breadcrumb wrap" aria-label={words.breadcrumb}>
        <a href={href(edition, paths.home)}>{words.home}</a>
        <a href={href(edition, paths.category(category))}>{category.name[locale]}</a>
        <span aria-current="page">{name}</span>
      </nav>
      <article class="product wrap">
        <div class="picture">
          <img src={href(edition, paths.picture(product))} alt={name} width="800" height="800" />
          <Badge edition={edition} product={product} />
        </div>
        <Details {...props} />
      </article>
      <section class="section wrap">
        <div class="section-head">
          <h2>{words.related}</h2>
        </div>
        <ProductGrid edition={edition} products={related.slice(0, 4)} />
      </section>
    </Layout>
  );
}

function Details({ edition, product }: ProductProps): JSX.Element {
  const { locale, words } = edition;
  const text = product[locale];
  return (
    <div>
      <p class="eyebrow">{text.needs.slice(0, 3).join(" · ")}</p>
      <h1>{text.name}</h1>
      <p class="lead">{text.description}</p>
      <table class="variants" aria-label={words.options}>
        <tbody>
          {product.variants.map((variant) => (
            <tr key={variant.en}>
              <th scope="row">{variant[locale]}</th>
              <td class={variant.soldOut ? "stock out" : "stock"}>
                {variant.soldOut ? words.soldOut : words.inStock}
              </td>
              <td>
                <VariantPrice edition={edition} variant={variant} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" class="button wide" data-ask={words.productQuestion(text.name)}>
        {words.askProduct}
      </button>
      <p class="fine-print">{words.noOrders}</p>
      <dl class="facts">
        {facts.map((fact) => (
          <div key={fact} class={fact}>
            <dt>{words[fact]}</dt>
            <dd>{text[fact]}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
