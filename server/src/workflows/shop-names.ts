import type { Services } from "../services.ts";
import { shopTools } from "../shop-tools/call-tool.ts";
import type { Shop } from "../shops/shops.ts";
import type { Names } from "./check-names.ts";

export async function namesFor(services: Services, shop: Shop): Promise<Names> {
  return { ...services.registry, tools: await shopTools(services, shop) };
}
