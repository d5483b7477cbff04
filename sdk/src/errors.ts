import type { ErrorCode } from "@askshelf/protocol";

/** The server's codes, and `network_error` when no answer came from it. */
export type AskshelfErrorCode = ErrorCode | "network_error";

interface Details {
  status?: number;
  retryAfter?: number;
  cause?: unknown;
}

/**
 * Every failure but an abort, which throws the signal's reason as `fetch` does. If the server
 * refused, `cause` is its whole `error`, as with the `proposal` of `needs_mapping`.
 */
export class AskshelfError extends Error {
  override readonly name = "AskshelfError";
  declare readonly code: AskshelfErrorCode;
  /** The HTTP status, if there was a response. */
  declare readonly status?: number;
  /** Seconds to wait, with `rate_limited`. */
  declare readonly retryAfter?: number;

  constructor(code: AskshelfErrorCode, message: string, details: Details = {}) {
    super(message, details);
    this.code = code;
    this.status = details.status;
    this.retryAfter = details.retryAfter;
  }
}

/** Unlike `instanceof`, this holds across frames and copies of the SDK. */
export function isAskshelfError(error: unknown, code?: AskshelfErrorCode): error is AskshelfError {
  const candidate = error as AskshelfError | undefined;
  return candidate?.name === "AskshelfError" && (!code || candidate.code === code);
}

export function networkError(cause?: unknown): AskshelfError {
  return new AskshelfError("network_error", "The Askshelf server could not be reached.", { cause });
}
