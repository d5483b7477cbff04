import type { FastifyRequest } from "fastify";
import { type Logger, pino } from "pino";

/** The process log. It holds no shopper's words: those are health data, and logs are not erased. */
export function createLog(level: string): Logger {
  const serializers = {
    err: describeError,
    req: ({ method, url }: FastifyRequest) => ({ method, path: url.split("?")[0] }),
  };
  return pino({ level, base: null, serializers }, process.stderr);
}

/** An error's own fields, and whatever its message quotes, may be the text that caused it. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: (error as NodeJS.ErrnoException).code,
    message: withoutQuoted(error.message),
    stack: error.stack
      ?.split("\n")
      .filter((line) => line.startsWith("    at "))
      .join("\n"),
  };
}

/** What follows a colon is a service's or a parser's echo, and may repeat the request. */
export function withoutQuoted(message: string): string {
  return message.replace(/: .*/s, "").replace(/"(?![a-z_.]+")[^"]*"/g, '"…"');
}
