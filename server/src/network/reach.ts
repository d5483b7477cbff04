import { once } from "node:events";
import { get, type Agent as HttpAgent } from "node:http";
import type { Agent as HttpsAgent } from "node:https";
import { BlockList, isIPv6 } from "node:net";

/** Which private addresses a URL may lead to: any, or those in the listed addresses and ranges. */
export type Reach = "anywhere" | string[];

export const PRIVATE_ADDRESS =
  "The URL leads to a private address, which ASKSHELF_ALLOW_PRIVATE_ADDRESSES does not allow.";

export interface GuardedAgents {
  agent: { http: HttpAgent; https: HttpsAgent };
  hasRefused(): boolean;
}

/** Each connection is checked after its name is resolved, so redirects and DNS tricks are too. */
export async function agentsWithin(reach: Reach, { connect = true } = {}): Promise<GuardedAgents> {
  const agents = await import("request-filtering-agent");
  let refused = false;
  const filter = (address: string, { range }: { range: string }): boolean => {
    const allowed = reach === "anywhere" || range === "unicast" || isListed(address, reach);
    refused ||= !allowed;
    return allowed && connect;
  };
  // The filter decides alone.
  const options = { filter, allowPrivateIPAddress: true, allowMetaIPAddress: true };
  return {
    agent: {
      http: new agents.RequestFilteringHttpAgent(options),
      https: new agents.RequestFilteringHttpsAgent(options),
    },
    hasRefused: () => refused,
  };
}

/** For an early, clear refusal. It resolves the name and connects to nothing. */
export async function leadsBeyond(reach: Reach, { host }: URL): Promise<boolean> {
  const { agent, hasRefused } = await agentsWithin(reach, { connect: false });
  await once(get(`http://${host}`, { agent: agent.http }), "error");
  return hasRefused();
}

function isListed(address: string, entries: string[]): boolean {
  const familyOf = (text: string): "ipv4" | "ipv6" => (isIPv6(text) ? "ipv6" : "ipv4");
  const list = new BlockList();
  for (const [start = "", bits] of entries.map((entry) => entry.split("/"))) {
    if (bits) list.addSubnet(start, Number(bits), familyOf(start));
    else list.addAddress(start, familyOf(start));
  }
  return list.check(address, familyOf(address));
}
