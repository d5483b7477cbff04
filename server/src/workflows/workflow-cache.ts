import type { CaseDesk } from "@askshelf/agent";
import type { Queryable } from "../database/database.ts";
import { ShopCache } from "../shops/shop-cache.ts";
import type { Shop } from "../shops/shops.ts";
import { enabledWorkflows } from "./versions.ts";

type Kinds = CaseDesk["kinds"];

/**
 * The workflows that each shop's adviser may open, read again when its `workflowsVersion` rises.
 */
export class WorkflowCache {
  private readonly shops = new ShopCache<Kinds>(1000);

  constructor(private readonly db: Queryable) {}

  kindsOf({ id, workflowsVersion }: Shop): Promise<Kinds> {
    return this.shops.get(id, workflowsVersion, async () =>
      (await enabledWorkflows(this.db, id)).flatMap(({ definition }) => {
        const { name, opens_when: opensWhen } = definition;
        return opensWhen ? { name, opensWhen } : [];
      }),
    );
  }
}
