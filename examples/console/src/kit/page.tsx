import { ArrowLeft, Compass } from "lucide-preact";
import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useEffect, useId } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { LinkButton } from "./button.tsx";
import { Empty } from "./loaded.tsx";
import { useShop } from "./screen.ts";
import { common } from "./strings.ts";

interface Heading {
  title: string;
  hint?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

interface Destination {
  href: string;
  label: string;
}

interface PageProps extends Heading {
  back?: Destination;
  /** Takes the window's whole width. */
  wide?: boolean;
}

export function Page({ title, hint, actions, back, wide, children }: PageProps): VNode {
  const { name } = useShop();
  useEffect(() => {
    document.title = `${title} · ${name} · Askshelf`;
  }, [title, name]);

  return (
    <div class={wide ? "page wide" : "page"}>
      <header class="heading">
        <div>
          {back && (
            <Link href={back.href} className="back">
              <ArrowLeft aria-hidden="true" />
              {back.label}
            </Link>
          )}
          <h1>{title}</h1>
          {hint && <p class="muted">{hint}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

/** A card with a heading. */
export function Section({ title, hint, actions, children }: Heading): VNode {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <header class="heading">
        <div>
          <h2 id={id}>{title}</h2>
          {hint && <p class="muted">{hint}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </section>
  );
}

/** Links to a screen's parts. The current one is the longest that the address starts with. */
export function Tabs({ label, tabs }: { label: string; tabs: Destination[] }): VNode {
  const [location] = useLocation();
  const [current] = tabs
    .filter(({ href }) => `${location}/`.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length);
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.href} href={tab.href} aria-current={tab === current ? "page" : undefined}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}

/** Labels and their values. */
export function Facts({ items }: { items: [string, ComponentChildren][] }): VNode {
  return (
    <dl class="facts">
      {items.map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function NotFound(): VNode {
  return (
    <Page title={common.notFound}>
      <div class="card">
        <Empty icon={Compass} title={common.notFoundHint}>
          <LinkButton href="/">{common.toStart}</LinkButton>
        </Empty>
      </div>
    </Page>
  );
}
