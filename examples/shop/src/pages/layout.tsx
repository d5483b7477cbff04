import type { ComponentChildren, JSX } from "preact";
import { categories } from "../catalog/index.ts";
import type { Category } from "../catalog/types.ts";
import { type Edition, otherEdition } from "../editions/index.ts";
import { base, href, paths } from "../paths.ts";
import { policies } from "../policies.ts";
import { AccountBar, SignInDialog } from "./account.tsx";

interface Place {
  edition: Edition;
  path: string;
  /** The category to mark in the navigation. */
  category?: Category;
}

interface LayoutProps extends Place {
  title: string;
  description: string;
  children: ComponentChildren;
}

export function Layout({ title, description, children, ...place }: LayoutProps): JSX.Element {
  const { edition, path } = place;
  const other = otherEdition(edition);
  return (
    <html lang={edition.lang}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · ${edition.brand}`}</title>
        <meta name="description" content={description} />
        {/* Invented health products have no place in search results. */}
        <meta name="robots" content="noindex" />
        <link rel="canonical" href={href(edition, path)} />
        <link rel="alternate" hreflang={other.lang} href={href(other, path)} />
        <link rel="icon" href={`${base}logo.svg`} />
        <link rel="stylesheet" href={`${base}shop.css`} />
        <script src={`${base}ask.js`} type="module" />
        <script src={`${base}account.js`} type="module" />
      </head>
      <body data-adviser-missing={edition.words.adviserMissing}>
        <a class="skip" href="#main">
          {edition.words.skip}
        </a>
        <Header {...place} />
        <main id="main">{children}</main>
        <Footer {...place} />
        <SignInDialog edition={edition} />
        <script src="/widget.js" data-shop={edition.shopId} async />
      </body>
    </html>
  );
}

function Brand({ edition }: { edition: Edition }): JSX.Element {
  return (
    <a class="brand" href={href(edition, paths.home)}>
      <img src={`${base}logo.svg`} alt="" width="34" height="34" />
      {edition.brand}
    </a>
  );
}

export function PolicyLinks({ edition, path }: Place): JSX.Element {
  return (
    <>
      {policies[edition.locale].map(({ slug, title }) => (
        <a
          key={slug}
          href={href(edition, paths.policy(slug))}
          aria-current={path === paths.policy(slug) ? "page" : undefined}
        >
          {title}
        </a>
      ))}
    </>
  );
}

function CategoryLinks({ edition, category: current }: Place): JSX.Element {
  return (
    <>
      {categories.map((category) => (
        <a
          key={category.slug}
          href={href(edition, paths.category(category))}
          aria-current={category === current ? "true" : undefined}
        >
          {category.name[edition.locale]}
        </a>
      ))}
    </>
  );
}

function Header(place: Place): JSX.Element {
  const { edition, path } = place;
  const other = otherEdition(edition);
  return (
    <header class="header">
      <div class="notice">
        <p>{edition.words.notice}</p>
        <AccountBar edition={edition} />
      </div>
      <div class="masthead wrap">
        <Brand edition={edition} />
        <nav aria-label={edition.words.categories}>
          <CategoryLinks {...place} />
        </nav>
        <a class="language" href={href(other, path)} lang={other.lang} hreflang={other.lang}>
          {other.languageName}
        </a>
      </div>
    </header>
  );
}

function Footer(place: Place): JSX.Element {
  const { words } = place.edition;
  return (
    <footer class="footer">
      <div class="wrap">
        <div class="about">
          <Brand edition={place.edition} />
          <p>{words.about}</p>
        </div>
        <div>
          <h2>{words.shop}</h2>
          <CategoryLinks {...place} />
        </div>
        <div>
          <h2>{words.help}</h2>
          <PolicyLinks {...place} />
        </div>
      </div>
    </footer>
  );
}
