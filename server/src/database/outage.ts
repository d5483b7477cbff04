import pg from "pg";
import { messageOf } from "../errors.ts";

/** The database could not be reached, or the connection was lost. It keeps its cause's words. */
export class Outage extends Error {
  override readonly name = "Outage";
  readonly code?: string;

  constructor(cause: unknown) {
    super(messageOf(cause), { cause });
    this.code = (cause as NodeJS.ErrnoException).code;
  }
}

/** Also for an error that an outage caused. */
export function isOutage(error: unknown): boolean {
  return error instanceof Outage || (error instanceof Error && isOutage(error.cause));
}

/** For a statement's failure, which is more often the statement's own fault. */
export function rethrowNamingOutage(error: Error): never {
  throw isConnectionLost(error) ? new Outage(error) : error;
}

function isConnectionLost(error: Error): boolean {
  // The driver gives its own errors no code.
  if (!(error instanceof pg.DatabaseError)) {
    return "syscall" in error || /^Connection terminated|not queryable$/.test(error.message);
  }
  // The severity may be translated, so a shutdown is also known by its code.
  return /^(FATAL|PANIC)$/.test(error.severity ?? "") || /^57P/.test(error.code ?? "");
}
