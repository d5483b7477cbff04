import type { IncomingMessage } from "node:http";
import { z } from "zod";
import { ChannelError, type ChannelErrorKind } from "./channel-error.ts";
import { parseJson } from "./parse-json.ts";

const MAX_QUOTE_LENGTH = 240;

/** Tried before the status: an empty account is a 400, 402, 403 or 429, by provider. */
const KIND_BY_WORDS: [ChannelErrorKind, RegExp][] = [
  ["money", /AccountOverdue|Arrearage|insufficient[_ ](quota|balance)|balance is insufficient/i],
  ["overflow", /maximum context length|exceed max message tokens|range of input length/i],
  ["overflow", /exceeds the (available )?context|context_length_exceeded/i],
  ["overflow", /input token count.*exceeds the maximum/i],
  ["moderation", /data_?inspection_?failed|SensitiveContent|moderation|content_(filter|policy)/i],
  ["key", /invalid[_ ]api[_ ]key|api key not valid|valid api key/i],
  ["model", /ModelNotOpen|InvalidEndpointOrModel|model_not_found|not a valid model/i],
  ["model", /model (does )?not exist|does not support tools/i],
  ["rate", /rate_?limit_?exceeded|Throttling/i],
];

const KIND_BY_STATUS: Record<number, ChannelErrorKind> = {
  401: "key",
  402: "money",
  403: "key",
  404: "model",
  408: "server",
  413: "overflow",
  429: "rate",
};

const text = z.string().optional().catch(undefined);
const Fault = z.object({
  code: z.union([z.string(), z.number()]).optional().catch(undefined),
  type: text,
  message: text,
  detail: text,
  /** OpenRouter puts the words of the host behind it here. */
  metadata: z.object({ raw: text }).optional().catch(undefined),
});
type Fault = z.infer<typeof Fault>;

export function isSuccess({ statusCode = 0 }: IncomingMessage): boolean {
  return statusCode >= 200 && statusCode < 300;
}

/** What a failure means, from its response and the body or the event that reported it. */
export function providerError(response: IncomingMessage, body: string, key?: string): ChannelError {
  const { code, type, message, detail, metadata } = faultIn(body);
  const words = [message, detail, metadata?.raw].filter(Boolean).join(" ");
  // Inside a 200 response, the error's own code stands in for the status.
  const status = isSuccess(response) ? statusIn(code) : Number(response.statusCode);
  const retryAfterSeconds = secondsIn(response.headers["retry-after"]);

  // A 402 that says when to come back is a passing limit, not an empty account.
  const kind =
    status === 402 && retryAfterSeconds !== undefined
      ? "rate"
      : kindOf(status, `${code} ${type} ${words}`);
  const what = isSuccess(response) ? "reported an error" : `answered ${status}`;
  const isAstray = status === 404 || status < 400;
  const hint = isAstray ? " (check the base URL and the model's name)" : "";
  const said = quote(words || String(code ?? ""), key);
  const sentence = `The model service ${what}${hint}${said ? `: ${said}` : ""}.`;
  return new ChannelError(kind, sentence, { retryAfterSeconds });
}

/** Someone else's words, made fit for a log line. */
export function quote(words: string, key?: string): string {
  // A stand-in key of a letter or two is no secret, and would match inside every word.
  const line = (key && key.length > 3 ? words.replaceAll(key, "[key]") : words)
    .replace(/\bsk-[\w*-]+/g, "[key]")
    .replace(/<(!doctype|html|head|body|title|h1|div|script)\b.*/is, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const short = line.length > MAX_QUOTE_LENGTH ? `${line.slice(0, MAX_QUOTE_LENGTH)}…` : line;
  return short.replace(/[.。]$/, "");
}

/** The error may be bare, under `error`, in an array (Gemini), or plain text. */
function faultIn(body: string): Fault {
  const [outer] = [parseJson(body) ?? body].flat() as ({ error?: unknown } | undefined)[];
  const error = outer?.error ?? outer;
  if (typeof error === "string") return { message: error };
  return Fault.safeParse(error).data ?? {};
}

function kindOf(status: number, words: string): ChannelErrorKind {
  const byWords = KIND_BY_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
  return byWords ?? KIND_BY_STATUS[status] ?? (status < 500 ? "request" : "server");
}

function statusIn(code: Fault["code"]): number {
  return /^[45]\d\d$/.test(String(code)) ? Number(code) : 500;
}

/** `Retry-After` is a number of seconds or a date. */
function secondsIn(header?: string): number | undefined {
  if (!header) return undefined;
  const seconds = Number.isNaN(Number(header))
    ? (Date.parse(header) - Date.now()) / 1000
    : Number(header);
  return Number.isFinite(seconds) ? Math.max(0, Math.ceil(seconds)) : undefined;
}
