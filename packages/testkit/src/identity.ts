import { SignJWT } from "jose";
import type { RunningServer } from "./running-server.ts";

export type Sign = (sub: unknown, claims?: object) => Promise<string>;

/** Adds a secret to the shop, and signs with it as the shop's backend would. */
export async function addSigner(server: RunningServer, shop: string): Promise<Sign> {
  const secret = (await server.installation.succeed(["secret", "add", "--shop", shop])).trim();
  return signerFor(secret, shop);
}

export function signerFor(secret: string, shop: string): Sign {
  return (sub, claims) =>
    new SignJWT({
      sub: sub as string,
      aud: shop,
      exp: Math.floor(Date.now() / 1000) + 300,
      ...claims,
    })
      .setProtectedHeader({ alg: "HS256" })
      .sign(Buffer.from(secret));
}
