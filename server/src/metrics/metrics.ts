import { setImmediate } from "node:timers/promises";
import { untilAborted } from "@askshelf/agent";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Services } from "../services.ts";

const SECONDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 45];
const PATIENCE_MS = 2000;

/** Every label has a fixed set of values: none is a shop, an id or a path. */
export function collectMetrics(services: Services): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  for (const measure of [measureTurns, measureHttp, measureDatabase]) measure(services, [registry]);
  return registry;
}

function measureTurns({ turns }: Services, registers: Registry[]): void {
  const ended = new Counter({
    name: "askshelf_turns_total",
    help: "Turns that have ended, by outcome and by the channel that answered",
    labelNames: ["outcome", "channel"],
    registers,
  });
  const firstText = new Histogram({
    name: "askshelf_first_text_seconds",
    help: "From a stored message to the first text of its answer",
    buckets: SECONDS,
    registers,
  });
  gauge(registers, "askshelf_running_turns", "Turns that this server runs", () => turns.count);

  turns.watchers.push(() => {
    let stopClock: (() => number) | undefined = firstText.startTimer();
    return (event) => {
      if (event.type === "delta") {
        stopClock?.();
        stopClock = undefined;
      } else if (event.type === "done") {
        const { stopped, channel = "none" } = event.message;
        ended.inc({ outcome: stopped ? "turn_stopped" : "answered", channel });
      } else if (event.type === "error") {
        ended.inc({ outcome: event.error.code, channel: "none" });
      }
    };
  });
}

function measureHttp({ traffic }: Services, registers: Registry[]): void {
  const requests = new Counter({
    name: "askshelf_http_requests_total",
    help: "Requests that have ended; 499 is a client that left before the answer",
    labelNames: ["method", "route", "status"],
    registers,
  });
  const duration = new Histogram({
    name: "askshelf_http_request_seconds",
    help: "From a request's headers to the end of its answer or stream",
    labelNames: ["method", "route"],
    buckets: SECONDS,
    registers,
  });
  gauge(registers, "askshelf_open_streams", "Open event streams", () => traffic.streams);

  traffic.onEnd = ({ method, route, status, ms }) => {
    requests.inc({ method, route, status });
    duration.observe({ method, route }, ms / 1000);
  };
}

function measureDatabase({ db }: Services, registers: Registry[]): void {
  const ofPool = (name: string, help: string, key: "totalCount" | "idleCount" | "waitingCount") =>
    gauge(registers, `askshelf_pool_${name}`, help, async () => (await db.pool())[key]);
  ofPool("connections", "Open database connections", "totalCount");
  ofPool("idle_connections", "Those of them that are unused", "idleCount");
  ofPool("waiting", "Queries that wait for a connection", "waitingCount");

  const ofOutbox = (name: string, help: string, figure: string) =>
    gauge(registers, `askshelf_outbox_${name}`, help, async () => {
      // Gauges are read together, and those of the pool must not count the scrape's own queries.
      await setImmediate();
      const [row] = await db.query<{ value: number }>(
        `select (${figure})::float8 as value from outbox`,
      );
      return row?.value ?? 0;
    });
  ofOutbox("backlog", "Unsent webhooks and emails, of all servers", "count(*)");
  ofOutbox(
    "oldest_seconds",
    "The age of the oldest",
    "extract(epoch from now() - min(created_at))",
  );
}

/** Read at each scrape. One that cannot be read is left out, so that an outage shows the rest. */
function gauge(
  registers: Registry[],
  name: string,
  help: string,
  read: () => number | Promise<number>,
): void {
  new Gauge({
    name,
    help,
    registers,
    async collect() {
      await untilAborted(Promise.resolve(read()), AbortSignal.timeout(PATIENCE_MS)).then(
        (value) => this.set(value),
        () => this.remove(),
      );
    },
  });
}
