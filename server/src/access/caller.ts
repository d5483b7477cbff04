import type { Role } from "@askshelf/protocol";
import type { FastifyRequest } from "fastify";
import type { Shop } from "../shops/shops.ts";
import type { Staff } from "../staff/sessions.ts";
import type { Visitor } from "../visitors/visitors.ts";

/** Staff, in the shop that a request is about. */
export interface Actor extends Omit<Staff, "shops"> {
  role: Role;
  shop: Shop;
}

/** Whom the guard let in. The route's access decides which of the first three is set. */
export interface Caller {
  visitor?: Visitor;
  user?: Staff;
  actor?: Actor;
  /** Calls `onEnd` if the token is revoked or expires, on any instance, before `until` aborts. */
  watchAccess(until: AbortSignal, onEnd: () => void): void;
}

declare module "fastify" {
  interface FastifyRequest {
    /** Null on an open route. */
    caller: Caller | null;
  }
}

export function visitorOf(request: FastifyRequest): Visitor {
  return request.caller?.visitor ?? misdeclared(request, '"shopper"');
}

export function userOf(request: FastifyRequest): Staff {
  return request.caller?.user ?? misdeclared(request, '"user"');
}

export function actorOf(request: FastifyRequest): Actor {
  return request.caller?.actor ?? misdeclared(request, "a role");
}

export function shopOf(request: FastifyRequest): Shop {
  return actorOf(request).shop;
}

/** Null for an API key. */
export function userIdOf({ kind, id }: Actor): string | null {
  return kind === "user" ? id : null;
}

function misdeclared(request: FastifyRequest, access: string): never {
  throw new Error(`The handler of ${request.routeOptions.url} needs ${access} as its access.`);
}
