import { randomUUID } from "node:crypto";
import { type FastifyServerOptions, LogController } from "fastify";

const CONVERSATION = /\/conversations\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/;

/** Each line that a request logs carries its id and, if its path has one, its conversation's. */
export function requestLogOptions(): Pick<
  FastifyServerOptions,
  "genReqId" | "logController" | "childLoggerFactory"
> {
  return {
    genReqId: () => randomUUID(),
    // Fastify's own lines hold the path. `Traffic` writes one without it.
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: "request" }),
    childLoggerFactory: (log, ids, options, { url = "" }) =>
      log.child({ ...ids, conversation: CONVERSATION.exec(url)?.[1] }, options),
  };
}
