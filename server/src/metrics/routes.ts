import { timingSafeEqual } from "node:crypto";
import { Refusal } from "../errors.ts";
import { type Api, bearerToken, OPEN_AND_UNLISTED } from "../http/api.ts";
import type { Services } from "../services.ts";
import { hashToken } from "../tokens.ts";

/** Without a token there is no route, and nothing is measured. */
export async function metricsRoutes(api: Api, services: Services): Promise<void> {
  const { metricsToken } = services.settings;
  if (!metricsToken) return;
  const registry = (await import("./metrics.ts")).collectMetrics(services);

  api.get("/metrics", OPEN_AND_UNLISTED, async (request, reply) => {
    if (!timingSafeEqual(hashToken(bearerToken(request) ?? ""), hashToken(metricsToken))) {
      throw new Refusal("unauthorized", "Send ASKSHELF_METRICS_TOKEN as the bearer token.");
    }
    reply.type(registry.contentType).header("cache-control", "no-store");
    return registry.metrics();
  });
}
