import type { Logger } from "pino";
import { messageOf } from "../errors.ts";
import { withoutQuoted } from "../log.ts";

/** Both services together must leave a search inside its tool's 2.5 s. */
const TIMEOUT_MS = 1_000;
const REST_MS = 10_000;

/** Calls a service that search can do without. Undefined means that it is down. */
export type OptionalCall = <Result>(
  call: (signal: AbortSignal) => Promise<Result>,
) => Promise<Result | undefined>;

/** After a failure the service rests, so that not every search waits for it. */
export function optionalService(name: string, log: Logger): OptionalCall {
  let restUntil = 0;
  return async (call) => {
    if (Date.now() < restUntil) return undefined;
    try {
      return await call(AbortSignal.timeout(TIMEOUT_MS));
    } catch (error) {
      restUntil = Date.now() + REST_MS;
      log.warn(`Searching without the ${name} service: ${withoutQuoted(messageOf(error))}`);
      return undefined;
    }
  };
}
