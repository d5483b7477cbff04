import type { IncomingMessage } from "node:http";
import { type ToolContract, ToolRefusal } from "@askshelf/protocol";
import type { Reach } from "../network/reach.ts";
import { readJson } from "../network/read-json.ts";
import { describeStatus, signedPost } from "../network/signed-post.ts";
import { inputValidator, outputValidator } from "./json-schema.ts";
import type { ShopTool, ToolAttempt } from "./shop-tool.ts";
import type { ToolRow } from "./tool-rows.ts";

const MOST_RESPONSE_BYTES = 100_000;
const DEFAULT_RETRIES = 2;

export function httpTool(row: ToolRow, allowed: Reach): ShopTool {
  const { url, labels = {}, ...contract } = row.contract;
  return {
    ...contract,
    revision: String(row.revision),
    retries: retriesOf(row.contract),
    labels,
    input: inputValidator(contract.parameters),
    output: outputValidator(contract.response),
    async run(request, signal) {
      const outcome = await signedPost(
        {
          url: new URL(url),
          id: request.idempotencyKey,
          secrets: secretsOf(row),
          body: JSON.stringify(request),
          headers: {
            accept: "application/json",
            "user-agent": "Askshelf tools",
            "idempotency-key": request.idempotencyKey,
          },
          reach: url === row.trustedUrl ? "anywhere" : allowed,
          timeoutMs: contract.timeoutMs,
          signal,
        },
        readAnswer,
      );
      if ("answer" in outcome) return outcome.answer;
      const { cause, reason, wasConnected } = outcome;
      const kind = cause === "timeout" ? cause : undefined;
      return {
        ok: false,
        reason,
        kind,
        mayRetry: cause !== "private_address",
        mayHaveRun: wasConnected,
      };
    },
  };
}

function retriesOf({ changes, idempotent, retries = DEFAULT_RETRIES }: ToolContract): number {
  return changes && !idempotent ? 0 : retries;
}

function secretsOf({ secret, oldSecret, oldSecretUntil }: ToolRow): string[] {
  return oldSecret && Number(oldSecretUntil) > Date.now() ? [secret, oldSecret] : [secret];
}

async function readAnswer(response: IncomingMessage, status: number): Promise<ToolAttempt> {
  const failure = { ok: false, reason: describeStatus(status), mayRetry: false } as const;
  if (status >= 500) return { ...failure, mayRetry: true, mayHaveRun: true };
  // A form's handler redirects in these two ways after it has acted.
  if (status >= 300 && status < 400) return { ...failure, mayHaveRun: [302, 303].includes(status) };

  const reading = readJson(response, MOST_RESPONSE_BYTES);
  if (status >= 400) {
    const body = await reading.catch(() => ({}));
    const refusal = "value" in body ? ToolRefusal.safeParse(body.value).data?.refusal : undefined;
    return { ...failure, mayHaveRun: false, refusal };
  }
  const body = await reading;
  if ("value" in body) return { ok: true, result: body.value };
  return { ...failure, reason: body.fault, kind: "invalid_result", mayHaveRun: true };
}
