// Usage: npx tsx packages/bench/src/staff-reply.ts. It needs PostgreSQL's programs, as the tests do.
import { setTimeout as sleep } from "node:timers/promises";
import {
  addStaff,
  eventsOf,
  findPostgres,
  Installation,
  readUntil,
  Shopper,
  Staffer,
  startAskshelf,
  startPostgres,
  type WireEvent,
} from "@askshelf/testkit/servers";
import pLimit from "p-limit";
import { percentile, printTable } from "./report.ts";

const IDLE_STREAMS = 1000;
const TALKING = 10;
const WARM_UP = 20;
const REPLIES = 300;
const PAUSE_MS = 20;
const TARGET_MS = 100;

const closing = new AbortController();
/** Ends every stream, and so the run, if an event never comes. */
const watchdog = setTimeout(() => closing.abort(), 300_000).unref();

interface Follower {
  shopper: Shopper;
  events: AsyncGenerator<WireEvent>;
}

async function follow(serverUrl: string): Promise<Follower> {
  const shopper = await Shopper.arrive(serverUrl, "acme");
  const signal = AbortSignal.any([closing.signal]);
  const events = eventsOf(await shopper.request(`${shopper.path}/events`, { signal }));
  await readUntil(events, ({ type }) => type === "state");
  return { shopper, events };
}

async function timeReply(
  staff: Staffer,
  { shopper, events }: Follower,
  text: string,
): Promise<number> {
  const isReply = ({ message }: WireEvent): boolean =>
    (message as { text?: string })?.text === text;
  const start = performance.now();
  const [milliseconds] = await Promise.all([
    readUntil(events, isReply).then((read) => {
      if (!read.some(isReply)) throw new Error("The shopper's stream ended.");
      return performance.now() - start;
    }),
    staff.call(`/conversations/${shopper.conversationId}/messages`, {
      id: crypto.randomUUID(),
      text,
    }),
  ]);
  return milliseconds;
}

async function measure(installation: Installation): Promise<void> {
  const staffSide = await startAskshelf({ installation });
  const shopperSide = await startAskshelf({ installation });
  await installation.addShop("acme");
  const staff = new Staffer(staffSide.url, await addStaff(staffSide, "ann", "acme", "support"));

  const limit = pLimit(20);
  const open = (count: number, urlOf: (place: number) => string): Promise<Follower[]> =>
    Promise.all(Array.from({ length: count }, (_, place) => limit(follow, urlOf(place))));
  let idleOpen = IDLE_STREAMS;
  for (const { events } of await open(IDLE_STREAMS, (n) => (n % 2 ? staffSide : shopperSide).url)) {
    const onEnd = (): number => idleOpen--;
    void readUntil(events).then(onEnd, onEnd);
  }
  const talking = await open(TALKING, () => shopperSide.url);
  for (const { shopper } of talking) await shopper.request(`${shopper.path}/handoff`, { body: {} });

  const times: number[] = [];
  while (times.length < WARM_UP + REPLIES) {
    for (const follower of talking) {
      times.push(await timeReply(staff, follower, `Reply ${times.length}`));
      await sleep(PAUSE_MS);
    }
  }

  const counted = times.slice(WARM_UP);
  const ranks = [50, 95, 100].map((rank) => `${percentile(counted, rank).toFixed(1)} ms`);
  printTable(
    ["Idle streams still open", "Replies", "Median", "95th percentile", "Longest"],
    [[String(idleOpen), String(counted.length), ...ranks]],
  );
  if (idleOpen < IDLE_STREAMS || percentile(counted, 95) >= TARGET_MS) process.exitCode = 1;
}

const bin = findPostgres();
if (!bin) throw new Error("Set TEST_POSTGRES_BIN to the folder of PostgreSQL's programs.");
const postgres = await startPostgres(bin, { synced: true });
const env = { DATABASE_URL: postgres.url, ASKSHELF_RATE_LIMIT: "off" };
const installation = await Installation.create({ env });
try {
  await measure(installation);
} finally {
  clearTimeout(watchdog);
  closing.abort();
  await installation.remove();
  await postgres.stop();
}
