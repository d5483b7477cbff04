import { ServiceChange, ServiceStatus } from "@askshelf/protocol";
import { shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { changeServiceSettings, readServiceStatus } from "./service-settings.ts";

const config = { access: "owner" } as const;
const response = { 200: ServiceStatus };

/** Under `/v1/staff/shops/:shop`. */
export function serviceRoutes(api: Api, services: Services): void {
  api.get(
    "/service",
    { config, schema: { summary: "Opening hours, waiting times and alert addresses", response } },
    (request) => readServiceStatus(services, shopOf(request).id),
  );

  api.patch(
    "/service",
    {
      config,
      schema: { summary: "Change those that are given", body: ServiceChange, response },
    },
    async (request) => {
      const { id } = shopOf(request);
      await changeServiceSettings(services.db, id, request.body);
      return readServiceStatus(services, id);
    },
  );
}
