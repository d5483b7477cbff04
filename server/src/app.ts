import Fastify, { type FastifyBaseLogger, type RouteOptions } from "fastify";
import {
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from "fastify-type-provider-zod";
import { guardRoutes } from "./access/guard.ts";
import { webhookRoutes } from "./alerts/routes.ts";
import { shedRequests } from "./capacity/shed-requests.ts";
import { shopperCaseRoutes } from "./cases/shopper-routes.ts";
import { staffCaseRoutes } from "./cases/staff-routes.ts";
import { teamRoutes } from "./cases/team-routes.ts";
import { importRoutes } from "./catalog/import-routes.ts";
import { catalogRoutes } from "./catalog/routes.ts";
import { channelRoutes } from "./channels/routes.ts";
import { chatPageRoutes } from "./chat-page/routes.ts";
import { consolePageRoutes } from "./console-page/routes.ts";
import { feedbackRoutes } from "./conversations/feedback-routes.ts";
import { conversationRoutes } from "./conversations/routes.ts";
import { documentRoutes, publicDocumentRoutes } from "./documents/routes.ts";
import { evaluatorRoutes } from "./evaluator/routes.ts";
import { feedRoutes } from "./feeds/routes.ts";
import { handoffRoutes } from "./handoffs/routes.ts";
import { serviceRoutes } from "./handoffs/service-routes.ts";
import { healthRoutes } from "./health/routes.ts";
import type { Api } from "./http/api.ts";
import { allowEmptyJson } from "./http/empty-inputs.ts";
import { refuseUnknownRoute, replyWithError } from "./http/error-replies.ts";
import { allowShopOrigins } from "./http/origins.ts";
import { requestLogOptions } from "./http/request-log.ts";
import { widgetFiles } from "./http/static-files.ts";
import { staffConversationRoutes } from "./inbox/conversation-routes.ts";
import { savedReplyRoutes } from "./inbox/saved-replies.ts";
import { inboxRoutes } from "./inbox/shop-routes.ts";
import { inboxPageRoutes } from "./inbox-page/routes.ts";
import { keyRoutes } from "./keys/routes.ts";
import { metricsRoutes } from "./metrics/routes.ts";
import { openApiRoutes } from "./openapi/routes.ts";
import { privacyRoutes } from "./privacy/routes.ts";
import { proposalRoutes } from "./proposals/routes.ts";
import { reviewRoutes } from "./review/routes.ts";
import { searchRoutes } from "./search/routes.ts";
import type { Services } from "./services.ts";
import { toolRoutes } from "./shop-tools/routes.ts";
import { shopperRoutes } from "./shoppers/routes.ts";
import { shopRoutes } from "./shops/routes.ts";
import { staffShopRoutes } from "./shops/staff-routes.ts";
import { staffRoutes } from "./staff/routes.ts";
import { clickRoutes } from "./statistics/click-routes.ts";
import { statisticsRoutes } from "./statistics/routes.ts";
import { stepLogRoutes } from "./step-log/routes.ts";
import { guideRoutes } from "./teaching/guide-routes.ts";
import { sampleRoutes } from "./teaching/sample-routes.ts";
import { turnRoutes } from "./turns/routes.ts";
import { visitorRoutes } from "./visitors/routes.ts";
import { secretRoutes } from "./visitors/secret-routes.ts";
import { workflowRoutes } from "./workflows/routes.ts";

/** Assembles the routes. It neither listens nor owns the services. */
export async function buildApp(
  services: Services,
  onRoute?: (route: RouteOptions) => void,
): Promise<Api> {
  const api = Fastify({
    loggerInstance: services.log as FastifyBaseLogger,
    ...requestLogOptions(),
    trustProxy: services.settings.trustProxy,
    bodyLimit: 100_000,
    frameworkErrors: replyWithError,
    // Its own plugins wait for nothing but the disk.
    pluginTimeout: 0,
    // Fastify's own refusal has no `Retry-After`, and a page cannot read it. `Traffic` refuses.
    return503OnClosing: false,
  }).withTypeProvider<ZodTypeProvider>();

  api.setValidatorCompiler(validatorCompiler);
  api.setSerializerCompiler(serializerCompiler);
  api.setErrorHandler(replyWithError);
  api.setNotFoundHandler(refuseUnknownRoute);
  if (onRoute) api.addHook("onRoute", onRoute);

  allowEmptyJson(api);
  services.traffic.watch(api);
  shedRequests(api, services.db);
  await allowShopOrigins(api, services);
  services.traffic.refuseWhenStopping(api);
  services.maintenance.refuseWhileOn(api);
  guardRoutes(api, services);
  await openApiRoutes(api, services.settings);
  await widgetFiles(api);

  healthRoutes(api, services);
  await metricsRoutes(api, services);
  chatPageRoutes(api, services);
  consolePageRoutes(api);
  inboxPageRoutes(api);
  shopRoutes(api, services);
  staffShopRoutes(api, services);
  searchRoutes(api, services);
  visitorRoutes(api, services);
  conversationRoutes(api, services);
  feedbackRoutes(api, services);
  clickRoutes(api, services);
  turnRoutes(api, services);
  proposalRoutes(api, services);
  handoffRoutes(api, services);
  shopperCaseRoutes(api, services);
  staffCaseRoutes(api, services);
  evaluatorRoutes(api, services);
  reviewRoutes(api, services);
  stepLogRoutes(api, services);
  privacyRoutes(api, services);
  publicDocumentRoutes(api, services);
  staffRoutes(api, services);
  sampleRoutes(api, services);
  guideRoutes(api, services);
  await api.register(
    async (shop: Api) => {
      keyRoutes(shop, services);
      catalogRoutes(shop, services);
      feedRoutes(shop, services);
      statisticsRoutes(shop, services);
      shopperRoutes(shop, services);
      inboxRoutes(shop, services);
      savedReplyRoutes(shop, services);
      serviceRoutes(shop, services);
      teamRoutes(shop, services);
      workflowRoutes(shop, services);
      webhookRoutes(shop, services);
      toolRoutes(shop, services);
      channelRoutes(shop, services);
      secretRoutes(shop, services);
      await importRoutes(shop, services);
      await documentRoutes(shop, services);
    },
    { prefix: "/v1/staff/shops/:shop" },
  );
  await api.register(async (one: Api) => staffConversationRoutes(one, services), {
    prefix: "/v1/staff/conversations/:id",
  });
  return api;
}
