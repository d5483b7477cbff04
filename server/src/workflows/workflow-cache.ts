import type { CaseDesk } from "@askshelf/agent";
import { LRUCache } from "lru-cache";
import type { Queryable } from "../database/database.ts";
import type { Shop } from "../shops/shops.ts";
import { enabledWorkflows } from "./versions.ts";

type Kinds = CaseDesk["kinds"];

/** The workflows that each shop's adviser may open, read again when its `workflowsVersion` rises. */
export class WorkflowCache {
  private readonly shops = new LRUCache<string, Kinds>({ max: 1000 });

  constructor(private readonly db: Queryable) {}

  async kindsOf(shop: Shop): Promise<Kinds> {
    const key = `${shop.id} ${shop.workflowsVersion}`;
    const known = this.shops.get(key);
    if (known) return known;
    const kinds = (await enabledWorkflows(this.db, shop.id)).flatMap(
      ({ definition: { name, opens_when: opensWhen } }) => (opensWhen ? { name, opensWhen } : []),
    );
    this.shops.set(key, kinds);
    return kinds;
  }
}
