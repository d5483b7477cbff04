import type { VNode } from "preact";
import { Badge, LinkButton, staff, useData, useShop } from "../../kit/index.ts";
import { Importer } from "./import/importer.tsx";
import { t } from "./strings.ts";

export function Products(): VNode {
  const shop = useShop().id;
  const { value, reload } = useData((options) => staff.call("GET /shops/:shop", { shop }, options));
  return (
    <Importer
      onImported={reload}
      status={
        value && <Badge>{value.products > 0 ? t.published(value.products) : t.noProducts}</Badge>
      }
      next={
        <LinkButton variant="primary" href="/catalog/search">
          {t.search}
        </LinkButton>
      }
    />
  );
}
