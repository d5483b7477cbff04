import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import type { Api } from "../http/api.ts";

/** Route options that keep the host's @fastify/cors and @fastify/swagger away. */
const LEFT_ALONE: object = { config: { cors: false }, schema: { hide: true } };

/**
 * Askshelf is a Fastify instance of its own, and the host only hands it requests, untouched.
 * A child context would inherit the host's hooks, parsers and decorators, and could shed none.
 */
export function forwardRequests(
  host: FastifyInstance,
  api: Api,
  routes: "all" | RouteOptions[],
): void {
  const depth = host.prefix.split("/").filter(Boolean).length;
  const prefix = new RegExp(`^(?:/+[^/?]+){${depth}}`);

  function forward({ raw: request }: FastifyRequest, reply: FastifyReply): void {
    const response = reply.hijack().raw;
    // Such as Helmet's, which would keep the widget off every shop's page.
    for (const name of response.getHeaderNames()) {
      if (name !== "connection") response.removeHeader(name);
    }
    if (depth > 0) {
      const { url = "" } = request;
      request.url = url.replace(prefix, "");
      // For the host's log.
      response.prependOnceListener("finish", () => Object.assign(request, { url }));
    }
    api.routing(request, response);
  }

  const claimed = routes === "all" ? new Map([["/*", host.supportedMethods]]) : methodsOf(routes);
  for (const [url, method] of claimed) {
    host.route({
      method,
      url,
      exposeHeadRoute: false,
      // Before the host reads the body. The handler is never reached.
      onRequest: forward,
      handler: forward,
      ...LEFT_ALONE,
    });
  }
}

/** With a preflight for each path, as the catch-all route for them is the host's to have. */
function methodsOf(routes: RouteOptions[]): Map<string, string[]> {
  const methods = new Map<string, string[]>();
  for (const { url, method } of routes) {
    if (method !== "OPTIONS") methods.set(url, (methods.get(url) ?? ["OPTIONS"]).concat(method));
  }
  return methods;
}
