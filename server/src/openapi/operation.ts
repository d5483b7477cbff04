import { ErrorBody } from "@askshelf/protocol";
import type { FastifySchema, RouteOptions } from "fastify";
import { z } from "zod";

const failure = (description: string): object => ({
  description,
  content: { "application/json": { schema: ErrorBody } },
});

const FAILURES = {
  "4XX": failure("Refused. `error.code` says why; a 429 has a Retry-After header."),
  "5XX": failure("The server failed, is stopping or is too busy."),
};

/** What a route's own schema leaves out. It is only described, and never used to validate. */
export function describeOperation({ method, url, schema = {} }: RouteOptions): {
  schema: FastifySchema;
  url: string;
} {
  const path = url.replace(/(?<=.)\/$/, "");
  const parameters = [...path.matchAll(/:(\w+)/g)].map(([, name]) => [name, z.string()]);
  return {
    url: path,
    schema: {
      operationId: operationIdOf(String(method), path),
      tags: [tagOf(path)],
      ...schema,
      // A route names only those that it reads, and none of its prefix.
      params: z.object({ ...Object.fromEntries(parameters), ...shapeOf(schema.params) }),
      // Unnamed, as each field becomes a parameter.
      querystring: schema.querystring ? z.object(shapeOf(schema.querystring)) : undefined,
      body: schema.body ?? (schema.consumes && z.file()),
      // A route that declares no answer gives `{}`.
      response: { ...((schema.response as object) ?? { 200: z.object({}) }), ...FAILURES },
    },
  };
}

function shapeOf(schema: unknown): z.ZodRawShape {
  if (schema instanceof z.ZodPipe) return shapeOf(schema.in);
  return (schema as z.ZodObject | undefined)?.shape ?? {};
}

/** From the method and path alone, so it lasts as long as they do: `getStaffShopCases`. */
function operationIdOf(method: string, path: string): string {
  const words = path
    .replace(/^\/v1/, "")
    .replace(/(\w+)\/:\w+/g, (_, name: string) => name.replace(/ies$/, "y").replace(/s$/, ""))
    .match(/[a-z0-9]+/gi);
  const capitals = words?.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return method.toLowerCase() + (capitals ?? []).join("");
}

/** A generator makes a class or a file of each tag. */
function tagOf(path: string): string {
  if (!path.startsWith("/v1/")) return "health";
  if (!path.startsWith("/v1/staff/")) return "shopper";
  const [, resource] = /^\/v1\/staff\/(?:shops\/:shop\/)?([a-z-]+)/.exec(path) ?? [];
  return ["login", "logout", "me"].includes(resource ?? "") ? "staff-session" : `staff-${resource}`;
}
