import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";

/**
 * Whom a limit counts against. One IPv6 subscriber holds a whole /64, and can send from any of it.
 */
export function addressOf(request: FastifyRequest): string {
  // Some proxies add the client's port, which is new with each connection.
  const named = (request.ip ?? "").replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!ipaddr.isValid(named)) return "unknown";
  const address = ipaddr.process(named);
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}
