import type { FastifyRequest } from "fastify";
import type { Api } from "./api.ts";

/** A `preValidation` hook for a list, which takes `?state=` as no filter. */
export async function dropEmptyFilters(request: FastifyRequest): Promise<void> {
  const given = Object.entries(request.query as object);
  request.query = Object.fromEntries(given.filter(([, value]) => value !== ""));
}

/** Many clients set the JSON content type once, for their DELETE requests too. */
export function allowEmptyJson(api: Api): void {
  const parseJson = api.getDefaultJsonParser("error", "error");
  api.addContentTypeParser("application/json", { parseAs: "string" }, (request, body, done) =>
    body === "" ? done(null, undefined) : parseJson(request, body as string, done),
  );
}
