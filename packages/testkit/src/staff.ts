import { randomUUID } from "node:crypto";
import type { Role } from "@askshelf/protocol";
import type { RunningServer } from "./running-server.ts";

export const PASSWORD = "correct horse battery";

export function logIn(
  server: RunningServer,
  username: string,
  password = PASSWORD,
): Promise<Response> {
  return fetch(`${server.url}/v1/staff/login`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ username, password }),
  });
}

/** Adds a user by command and signs them in. Returns the session's token. */
export async function addStaff(
  server: RunningServer,
  username: string,
  shop: string,
  role: Role,
): Promise<string> {
  const args = ["user", "add", username, "--shop", shop, "--role", role, "--password-stdin"];
  const { code, stderr } = await server.installation.run(args, {}, `${PASSWORD}\n`);
  if (code !== 0) throw new Error(stderr);
  const response = await logIn(server, username);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()).token;
}

/** A signed-in member of staff, on bare HTTP. */
export class Staffer {
  constructor(
    public serverUrl: string,
    readonly token: string,
  ) {}

  /** Under `/v1/staff`. A POST if there is a body. */
  request(path: string, body?: unknown, init: RequestInit = {}): Promise<Response> {
    return fetch(`${this.serverUrl}/v1/staff${path}`, {
      method: body === undefined ? "GET" : "POST",
      body: JSON.stringify(body),
      ...init,
      headers: {
        authorization: `Bearer ${this.token}`,
        "content-type": "application/json",
        ...init.headers,
      },
    });
  }

  /** The answer's JSON. Throws unless it succeeded. */
  async call<Answer>(path: string, body?: unknown, init?: RequestInit): Promise<Answer> {
    const response = await this.request(path, body, init);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  reply(conversationId: string, text: string, id: string = randomUUID()): Promise<Response> {
    return this.request(`/conversations/${conversationId}/messages`, { id, text });
  }
}
