import { getSystemErrorMap } from "node:util";
import type { ErrorCode, ErrorDetail } from "@askshelf/protocol";

/** A fault that the caller can mend. Its message is one sentence, fit to show as it is. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly extra: Pick<ErrorDetail, "proposal"> & { retryAfterSeconds?: number } = {},
  ) {
    super(message);
  }

  get detail(): ErrorDetail {
    return { code: this.code, message: this.message, proposal: this.extra.proposal };
  }
}

/** A fault in how the server is set up, for whoever runs the command. */
export class SetupError extends Error {}

/** PostgreSQL's code for it, or the operating system's. */
export function isDiskFull(error: unknown): boolean {
  return ["53100", "ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException)?.code ?? "");
}

export function messageOf(error: unknown): string {
  // Node reports a failed connection to a name with several addresses with an empty message.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** Why `path`, or a draft beside it, could not be used, as in "permission denied". */
export function fileFaultOf(error: unknown, path: string): string {
  const { errno = 0, path: culprit = path } = error as NodeJS.ErrnoException;
  const [, words] = getSystemErrorMap().get(errno) ?? [];
  // A fault in some other file needs its name.
  return words && culprit.startsWith(path) ? words : messageOf(error);
}
