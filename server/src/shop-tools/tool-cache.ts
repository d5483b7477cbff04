import type { Queryable } from "../database/database.ts";
import type { Reach } from "../network/reach.ts";
import { ShopCache } from "../shops/shop-cache.ts";
import type { Shop } from "../shops/shops.ts";
import type { ShopTool } from "./shop-tool.ts";
import { readTools } from "./tool-rows.ts";

/** Each shop's tools, compiled again when its `toolsVersion` changes. */
export class ToolCache {
  private readonly shops = new ShopCache<ShopTool[]>(200);

  constructor(
    private readonly db: Queryable,
    private readonly reach: Reach,
  ) {}

  async of({ id, toolsVersion: version }: Shop): Promise<ShopTool[]> {
    if (version === 0) return [];
    return this.shops.get(id, version, async () => {
      // Loaded here, so that commands start without the validator.
      const { httpTool } = await import("./http-tool.ts");
      return (await readTools(this.db, id)).map((row) => httpTool(row, this.reach));
    });
  }
}
