import { chanceFor } from "./chance.ts";
import { shopsNamedIn } from "./shops.ts";

/** What lies between the clients and the instances: a load balancer, on a line that can fail. */
export function createNetwork(servers) {
  const open = new Set();
  const network = {
    /** Answers that named another shop. */
    leaks: [],
    /** The messages that a server took, and whose senders never heard so, by role. */
    lostAnswers: { shopper: 0, staff: 0 },
    /** The roles whose next message meets that fate. */
    losing: new Set(),
    openTo: (instance) => [...open].filter((one) => one.instance === instance),

    /** Returns how many connections there were. */
    cutAll() {
      const { size } = open;
      for (const { line } of [...open]) line.abort();
      return size;
    },

    /** What the SDK needs to reach the shop. */
    transport(shop, name) {
      const chance = chanceFor(`route of ${name}`);
      const fetch = (url, init) => send(shop, chance.below(2), url, init);
      return { server: "http://127.0.0.1", fetch };
    },
  };

  async function send(shop, instance, url, init, isSecondTry = false) {
    const { pathname, search } = new URL(url);
    const line = new AbortController();
    const connection = { instance, line, path: pathname };
    open.add(connection);
    line.signal.addEventListener("abort", () => open.delete(connection));
    init.signal.addEventListener("abort", () => line.abort());
    if (init.signal.aborted) line.abort();

    let response;
    try {
      response = await fetch(servers[instance].url + pathname + search, {
        ...init,
        signal: line.signal,
      });
    } catch (error) {
      line.abort();
      // As nginx does, and only for a request that cannot have arrived.
      if (isSecondTry || error.cause?.code !== "ECONNREFUSED") throw error;
      return send(shop, 1 - instance, url, init, true);
    }

    connection.isAnswered = true;
    const role = pathname.startsWith("/v1/staff") ? "staff" : "shopper";
    if (response.ok && pathname.endsWith("/messages") && network.losing.delete(role)) {
      network.lostAnswers[role]++;
      line.abort();
      throw new Error("The answer was lost.");
    }
    return new Response(response.body.pipeThrough(inspector(shop, pathname)), response);
  }

  function inspector(shop, path) {
    let tail = "";
    return new TransformStream({
      transform(bytes, output) {
        const text = tail + Buffer.from(bytes);
        tail = text.slice(-10);
        for (const other of shopsNamedIn(text)) {
          if (other !== shop) network.leaks.push(`${path} told ${shop} of ${other}.`);
        }
        output.enqueue(bytes);
      },
    });
  }

  return network;
}
