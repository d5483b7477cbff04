import type { JSX } from "preact";
import { render } from "preact-render-to-string";
import { categories, published } from "./catalog/index.ts";
import type { Edition } from "./editions/index.ts";
import { HomePage } from "./pages/home.tsx";
import { ListingPage } from "./pages/listing.tsx";
import { PolicyPage } from "./pages/policy.tsx";
import { ProductPage } from "./pages/product.tsx";
import { paths } from "./paths.ts";
import { HeroPicture } from "./pictures/hero.tsx";
import { Packshot } from "./pictures/packshot.tsx";
import { policies } from "./policies.ts";

/** Every page and picture of an edition, by its path under the site's root. */
export function siteFiles(edition: Edition): Map<string, string> {
  const files = new Map<string, string>();
  const page = (path: string, element: JSX.Element) =>
    files.set(`${edition.prefix}${path}index.html`, `<!doctype html>${render(element)}`);
  const picture = (path: string, element: JSX.Element) =>
    files.set(edition.prefix + path, render(element));

  page(paths.home, <HomePage edition={edition} />);
  picture(paths.heroPicture, <HeroPicture edition={edition} />);
  page(paths.allProducts, <ListingPage edition={edition} />);
  for (const category of categories) {
    page(paths.category(category), <ListingPage edition={edition} category={category} />);
    for (const product of published(category.products)) {
      page(
        paths.product(product),
        <ProductPage edition={edition} category={category} product={product} />,
      );
      picture(paths.picture(product), <Packshot edition={edition} product={product} />);
    }
  }
  for (const policy of policies[edition.locale]) {
    page(paths.policy(policy.slug), <PolicyPage edition={edition} policy={policy} />);
  }
  return files;
}
