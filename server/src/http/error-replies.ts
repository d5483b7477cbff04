import type { ErrorCode } from "@askshelf/protocol";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { isOutage } from "../database/outage.ts";
import { isDiskFull, Refusal } from "../errors.ts";
import { letAnyPageRead } from "./origins.ts";

const STATUS: Partial<Record<ErrorCode, number>> = {
  unauthorized: 401,
  forbidden: 403,
  origin_not_allowed: 403,
  not_found: 404,
  message_id_reused: 409,
  turn_in_progress: 409,
  held_by_colleague: 409,
  conflict: 409,
  needs_confirmation: 409,
  too_large: 413,
  bad_file: 422,
  needs_mapping: 422,
  url_failed: 422,
  rate_limited: 429,
  profile_damaged: 500,
  internal_error: 500,
  unavailable: 503,
  disk_full: 507,
};

export function replyWithError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { code, detail, extra } = toRefusal(error);
  if (code === "internal_error" || code === "disk_full" || isOutage(error)) {
    request.log.error({ err: error }, "A request failed.");
  }
  // The shops' origins are in the database.
  if (isOutage(error)) letAnyPageRead(reply);
  if (extra.retryAfterSeconds) reply.header("retry-after", extra.retryAfterSeconds);
  // Also here, for a request so malformed that no hook has run.
  reply.header("x-request-id", request.id);
  reply.status(STATUS[code] ?? 400).send({ error: detail });
}

export function refuseUnknownRoute(): never {
  throw new Refusal("not_found", "There is no such route; /openapi.json lists them.");
}

export function toRefusal(error: FastifyError): Refusal {
  if (error instanceof Refusal) return error;
  if (isDiskFull(error)) {
    return new Refusal("disk_full", "The server's disk is full; try again when it has room.");
  }
  if (isOutage(error)) {
    return new Refusal("unavailable", "The database does not answer; try again shortly.", {
      retryAfterSeconds: 2,
    });
  }
  if (error.statusCode === 413) return new Refusal("too_large", "The request is too large.");
  if (error.statusCode === 415) {
    return new Refusal("invalid_request", "Send the body as application/json.");
  }
  if (error.statusCode && error.statusCode < 500) {
    return new Refusal("invalid_request", error.message);
  }
  return new Refusal("internal_error", "Something went wrong on the server; try again.");
}
