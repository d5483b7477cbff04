import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ShopSettings } from "@askshelf/protocol";
import { buildSync } from "esbuild";
import { categories } from "./catalog/index.ts";
import { catalogCsv } from "./catalog-csv.ts";
import { type Edition, editions } from "./editions/index.ts";
import { contracts } from "./orders/contracts.ts";
import { customers } from "./orders/customers.ts";
import { paths } from "./paths.ts";
import { policies } from "./policies.ts";
import { siteFiles } from "./site.tsx";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

/** An entry of shops.json. Files are relative to dist, and urls to the site's root. */
interface DemoShop {
  id: string;
  locale: string;
  currency: string;
  catalog: string;
  settings: ShopSettings;
  documents: { file: string; url: string }[];
  tools: typeof contracts;
  customers: { id: string; name: string; tier: number }[];
}

function write(file: string, content: string): void {
  const path = join(dist, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function describeShop(edition: Edition): DemoShop {
  const { locale } = edition;
  return {
    id: edition.shopId,
    locale,
    currency: edition.currency,
    catalog: `catalog.${locale}.csv`,
    settings: ShopSettings.parse({
      name: edition.brand,
      color: "#24503f",
      welcome: { [locale]: edition.welcome },
      categories: { [locale]: categories.map((category) => category.name[locale]) },
      examples: { [locale]: edition.examples },
    }),
    documents: policies[locale].map(({ slug }) => ({
      file: `documents/${locale}/${slug}.md`,
      url: edition.prefix + paths.policy(slug),
    })),
    tools: contracts,
    customers: customers.map(({ id, name, tier }) => ({ id, name: name[locale], tier })),
  };
}

rmSync(dist, { recursive: true, force: true });
cpSync(join(root, "static"), join(dist, "site"), { recursive: true });
cpSync(join(root, "policies"), join(dist, "documents"), { recursive: true });

const shops: DemoShop[] = [];
for (const edition of editions) {
  const shop = describeShop(edition);
  shops.push(shop);
  write(shop.catalog, catalogCsv(edition));
  for (const [path, content] of siteFiles(edition)) write(`site/${path}`, content);
}
write("shops.json", `${JSON.stringify(shops, null, 2)}\n`);

buildSync({
  entryPoints: [join(root, "src/orders/service.ts")],
  outfile: join(dist, "order-service.js"),
  bundle: true,
  packages: "external",
  format: "esm",
  platform: "node",
  charset: "utf8",
});
