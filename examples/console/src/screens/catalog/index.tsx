import "./catalog.css";
import { Package } from "lucide-preact";
import type { VNode } from "preact";
import { type Screen, TabbedPage } from "../../kit/index.ts";
import { Documents } from "./documents.tsx";
import { Feed } from "./feed.tsx";
import { Products } from "./products.tsx";
import { Search } from "./search.tsx";
import { t } from "./strings.ts";
import { Synonyms } from "./synonyms.tsx";
import { Versions } from "./versions.tsx";

export const catalog: Screen = {
  path: "/catalog",
  title: () => t.title,
  icon: Package,
  role: "operator",
  component: Catalog,
};

function Catalog(): VNode {
  return (
    <TabbedPage
      title={t.title}
      hint={t.hint}
      tabs={[
        { href: "/catalog", label: t.import, component: Products },
        { href: "/catalog/versions", label: t.versions, component: Versions },
        { href: "/catalog/feed", label: t.feed, component: Feed },
        { href: "/catalog/documents", label: t.documents, component: Documents },
        { href: "/catalog/synonyms", label: t.synonyms, component: Synonyms },
        { href: "/catalog/search", label: t.search, component: Search },
      ]}
    />
  );
}
