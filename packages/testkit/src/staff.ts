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
