import type { JSX } from "preact";
import { allProducts, categories, productBySlug, published } from "../catalog/index.ts";
import type { Edition } from "../editions/index.ts";
import { href, paths } from "../paths.ts";
import { Layout } from "./layout.tsx";
import { ProductGrid } from "./product-grid.tsx";

interface Props {
  edition: Edition;
}

export function HomePage({ edition }: Props): JSX.Element {
  const { words } = edition;
  const featured = published(allProducts).filter((product) => product.featured);
  return (
    <Layout edition={edition} path={paths.home} title={words.tagline} description={words.heroText}>
      <Hero edition={edition} />
      <Categories edition={edition} />
      <section class="section wrap">
        <div class="section-head">
          <h2>{words.featured}</h2>
          <a href={href(edition, paths.allProducts)}>{words.allProducts}</a>
        </div>
        <ProductGrid edition={edition} products={featured} />
      </section>
      <Questions edition={edition} />
      <ul class="promises section wrap">
        {words.promises.map(({ title, text }) => (
          <li key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </Layout>
  );
}

function Hero({ edition }: Props): JSX.Element {
  const { words } = edition;
  return (
    <section class="hero">
      <div class="wrap">
        <div>
          <p class="eyebrow">{words.tagline}</p>
          <h1>{words.heroTitle}</h1>
          <p class="lead">{words.heroText}</p>
          <div class="actions">
            <button type="button" class="button" data-ask="">
              {words.askAdviser}
            </button>
            <a class="button quiet" href={href(edition, paths.allProducts)}>
              {words.browse}
            </a>
          </div>
        </div>
        <img src={href(edition, paths.heroPicture)} alt="" width="760" height="600" />
      </div>
    </section>
  );
}

function Categories({ edition }: Props): JSX.Element {
  return (
    <section class="section wrap">
      <div class="section-head">
        <h2>{edition.words.categories}</h2>
      </div>
      <div class="categories">
        {categories.map((category) => (
          <a key={category.slug} href={href(edition, paths.category(category))}>
            <img
              src={href(edition, paths.picture(productBySlug(category.cover)))}
              alt=""
              width="400"
              height="400"
            />
            {category.name[edition.locale]}
          </a>
        ))}
      </div>
    </section>
  );
}

function Questions({ edition }: Props): JSX.Element {
  return (
    <section class="section wrap">
      <div class="questions">
        <div>
          <h2>{edition.words.questionsTitle}</h2>
          <p>{edition.words.questionsText}</p>
        </div>
        <div class="examples">
          {edition.examples.map((question) => (
            <button key={question} type="button" data-ask={question}>
              {question}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
