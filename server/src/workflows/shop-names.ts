import type { Services } from "../services.ts";
import { shopTools } from "../shop-tools/call-tool.ts";
import type { Shop } from "../shops/shops.ts";
import { listTeam } from "../staff/team.ts";
import { actionsOf, type Names } from "./check-names.ts";
import { shippedWorkflow } from "./shipped.ts";

export async function namesFor(services: Services, shop: Shop): Promise<Names> {
  const skills = (await listTeam(services.db, shop.id)).flatMap((member) => member.skills);
  const shipped = actionsOf(shippedWorkflow().definition).flatMap(({ use }) =>
    typeof use.team === "string" ? use.team : [],
  );
  return {
    ...services.registry,
    tools: await shopTools(services, shop),
    teams: [...new Set([...skills, ...shipped])].sort(),
  };
}
