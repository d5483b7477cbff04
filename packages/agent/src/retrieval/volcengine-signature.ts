import { createHmac, hash } from "node:crypto";
import type { JsonRequest } from "./post-json.ts";

const REGION = "cn-beijing";

/** Signs a POST as Volcengine's rerank services ask. `key` is "ACCESS_KEY:SECRET_KEY". */
export function signForVolcengine(
  { url, body }: Omit<JsonRequest, "headers">,
  { key, service, now }: { key: string; service: string; now: Date },
): JsonRequest {
  const [accessKey, secretKey = ""] = key.split(":");
  const { host, pathname } = new URL(url);
  const date = now.toISOString().replace(/[-:]|\.\d+/g, "");
  const bodyHash = hash("sha256", body);

  // In the order of their names.
  const signed = {
    "content-type": "application/json",
    host,
    "x-content-sha256": bodyHash,
    "x-date": date,
  };
  const names = Object.keys(signed).join(";");
  const lines = Object.entries(signed).map(([name, value]) => `${name}:${value}\n`);
  const canonical = ["POST", pathname, "", lines.join(""), names, bodyHash].join("\n");

  const scope = [date.slice(0, 8), REGION, service, "request"];
  const text = ["HMAC-SHA256", date, scope.join("/"), hash("sha256", canonical)].join("\n");
  const signature = [...scope, text]
    .reduce<Buffer>(
      (key, part) => createHmac("sha256", key).update(part).digest(),
      Buffer.from(secretKey),
    )
    .toString("hex");

  const credential = [accessKey, ...scope].join("/");
  const authorization = `HMAC-SHA256 Credential=${credential}, SignedHeaders=${names}, Signature=${signature}`;
  const { host: _, ...headers } = signed;
  return { url, body, headers: { ...headers, authorization } };
}
