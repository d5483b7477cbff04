import type { FastifyReply, FastifySchema, RouteOptions } from "fastify";
import { Refusal } from "../errors.ts";
import { type Api, bearerToken } from "../http/api.ts";
import { requireOrigin } from "../http/origins.ts";
import type { Services } from "../services.ts";
import { findVisitor } from "../visitors/visitor-tokens.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { type Access, faultOf } from "./access.ts";
import { admitActor, admitUser } from "./admit-staff.ts";
import type { Caller } from "./caller.ts";
import { watchToken } from "./token-end.ts";

/** Holds every route added after it to the `access` in its config. */
export function guardRoutes(api: Api, services: Services): void {
  const routes: RouteOptions[] = [];
  api.addHook("onRoute", (route) => {
    routes.push(route);
    route.schema = { ...route.schema, ...describe(route.config?.access) };
  });
  api.addHook("onReady", async () => {
    for (const route of routes) {
      const fault = faultOf(route);
      if (fault) throw new Error(`${route.method} ${route.url} ${fault}.`);
    }
  });

  api.decorateRequest("caller", null);
  // Before the body is read, so that a stranger cannot make the server take in 200 MB.
  api.addHook("onRequest", async (request, reply) => {
    const { access } = request.routeOptions.config;
    // Only an unknown path has none.
    if (!access || access === "open") return;
    const token = bearerToken(request) ?? "";
    reply.header("cache-control", "no-store");
    request.caller = {
      ...(await admit(services, token, reply, access)),
      watchAccess: (until, onEnd) => watchToken(services, token, until, onEnd),
    };
  });
}

async function admit(
  services: Services,
  token: string,
  reply: FastifyReply,
  access: Exclude<Access, "open">,
): Promise<Omit<Caller, "watchAccess">> {
  if (access === "shopper") return { visitor: await admitVisitor(services, token, reply) };
  if (access === "user") return { user: await admitUser(services, token, reply) };
  return { actor: await admitActor(services, token, reply, access) };
}

async function admitVisitor(
  { db, settings }: Services,
  token: string,
  reply: FastifyReply,
): Promise<Visitor> {
  const visitor = await findVisitor(db, token);
  if (!visitor) {
    throw new Refusal(
      "unauthorized",
      "The token is missing, unknown or lapsed; get one from POST /v1/shops/:shop/visitors.",
    );
  }
  requireOrigin(settings, visitor.shop, reply.request, reply);
  return visitor;
}

/** For the OpenAPI document. */
function describe(access?: Access): FastifySchema & { "x-access"?: Access } {
  return { "x-access": access, ...(access !== "open" && { security: [{ bearer: [] }] }) };
}
