import { Evaluator, EvaluatorSettings } from "@askshelf/protocol";
import { shopOf } from "../access/caller.ts";
import type { Api } from "../http/api.ts";
import type { Services } from "../services.ts";
import { changeEvaluator, getEvaluator } from "./settings.ts";

const PATH = "/v1/staff/shops/:shop/evaluator";
const config = { access: "operator" } as const;
const response = { 200: Evaluator };

export function evaluatorRoutes(api: Api, services: Services): void {
  api.get(
    PATH,
    { config, schema: { summary: "The evaluator's settings, and the judge's spend", response } },
    (request) => getEvaluator(services, shopOf(request).id),
  );

  api.put(
    PATH,
    {
      config,
      schema: {
        summary: "Change some of the evaluator's settings",
        body: EvaluatorSettings.partial(),
        response,
      },
    },
    async (request) => {
      const { id } = shopOf(request);
      await changeEvaluator(services.db, id, request.body);
      return getEvaluator(services, id);
    },
  );
}
