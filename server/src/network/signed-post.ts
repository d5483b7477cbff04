import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { agentsWithin, PRIVATE_ADDRESS, type Reach } from "./reach.ts";

const SECRET_PREFIX = "whsec_";

export interface SignedPost {
  url: URL;
  id: string;
  /** Each gives a signature, so that a receiver may hold any one of them. */
  secrets: string[];
  body: string;
  headers: Record<string, string>;
  reach: Reach;
  /** For all of it, with the reading of the answer. */
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface PostFailure {
  cause: "private_address" | "timeout" | "connection";
  /** Fit for the log: it holds no address and nothing that the receiver wrote. */
  reason: string;
  /** If not, the receiver has certainly seen nothing. */
  wasConnected: boolean;
}

export function newSigningSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString("base64");
}

/** One POST, whose answer `read` gets. A redirect is not followed. It never rejects. */
export async function signedPost<Answer>(
  post: SignedPost,
  read: (response: IncomingMessage, status: number) => Answer | Promise<Answer>,
): Promise<{ answer: Answer } | PostFailure> {
  const { url, body, timeoutMs } = post;
  const { agent, hasRefused } = await agentsWithin(post.reach);
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), timeoutMs);
  const signal = post.signal ? AbortSignal.any([late.signal, post.signal]) : late.signal;
  const options = { method: "POST", headers: { ...post.headers, ...signedHeaders(post) }, signal };
  let wasConnected = false;
  try {
    const isSecure = url.protocol === "https:";
    const request = isSecure
      ? https.request(url, { ...options, agent: agent.https })
      : http.request(url, { ...options, agent: agent.http });
    request.on("socket", (socket) =>
      socket.once(isSecure ? "secureConnect" : "connect", () => {
        wasConnected = true;
      }),
    );
    // `once` stops listening at the response, and an unheard error would end the process.
    const [response] = await once(request.on("error", () => {}).end(body), "response", { signal });
    try {
      return { answer: await read(response, response.statusCode) };
    } finally {
      response.destroy();
    }
  } catch (error) {
    if (hasRefused() && !wasConnected) {
      return { cause: "private_address", reason: PRIVATE_ADDRESS, wasConnected };
    }
    if (signal.aborted) {
      return {
        cause: "timeout",
        reason: `No answer in ${timeoutMs / 1000} seconds.`,
        wasConnected,
      };
    }
    const { code = "unknown" } = error as NodeJS.ErrnoException;
    return { cause: "connection", reason: `The connection failed (${code}).`, wasConnected };
  } finally {
    clearTimeout(timer);
  }
}

export function describeStatus(status: number): string {
  const note = status >= 300 && status < 400 ? ", and redirects are not followed" : "";
  return `It answered ${status}${note}.`;
}

/** As https://www.standardwebhooks.com specifies. */
function signedHeaders({ id, secrets, body }: SignedPost): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signatures = secrets.map((secret) => {
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
    return `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`;
  });
  return {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": signatures.join(" "),
  };
}
