import type { FastifyReply, FastifyRequest } from "fastify";
import { Refusal } from "../errors.ts";
import { bearerToken } from "../http/api.ts";
import { requireOrigin } from "../http/origins.ts";
import type { Services } from "../services.ts";
import { findVisitor } from "./visitor-tokens.ts";
import type { Visitor } from "./visitors.ts";

/** The visitor whose token the request carries, if its origin may use that visitor's shop. */
export async function requireVisitor(
  { db, settings }: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Visitor> {
  const token = bearerToken(request);
  const visitor = token && (await findVisitor(db, token));
  if (!visitor) {
    throw new Refusal(
      "unauthorized",
      "The token is missing, unknown or lapsed; get one from POST /v1/shops/:shop/visitors.",
    );
  }
  requireOrigin(settings, visitor.shop, request, reply);
  return visitor;
}
