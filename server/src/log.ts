import type { TurnEvent } from "@askshelf/protocol";
import { type Logger, pino, stdTimeFunctions } from "pino";
import { isDiskFull } from "./errors.ts";

/** The process log. It holds no shopper's words: those are health data, and logs are not erased. */
export function createLog(level: string): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    process.stderr,
  );
}

/** Logs how each turn ends, which may be long after its request has. */
export function turnLogger(
  log: Logger,
): (turn: { conversationId: string }) => (event: TurnEvent) => void {
  return ({ conversationId: conversation }) =>
    (event) => {
      if (event.type === "done") {
        log.info({ conversation, channel: event.message.channel }, "A turn was answered.");
      } else if (event.type === "error") {
        log.info({ conversation, code: event.error.code }, "A turn ended unanswered.");
      }
    };
}

/** An error's own fields, and whatever its message quotes, may be the text that caused it. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: (error as NodeJS.ErrnoException).code,
    message: isDiskFull(error) ? "The disk is full." : withoutQuoted(error.message),
    stack: error.stack
      ?.replace(error.message, "")
      .split("\n")
      .filter((line) => line.startsWith("    at "))
      .join("\n"),
  };
}

/** What follows a colon is a service's or a parser's echo, and may repeat the request. */
export function withoutQuoted(message: string): string {
  return message.replace(/: .*/s, "").replace(/"(?![a-z_.]+")[^"]*"/g, '"…"');
}
