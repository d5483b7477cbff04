// What idle streams, many turns and stalled readers do to the server's resident memory.
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { percentile, printTable } from "../report.ts";
import { converse, Shopper, TURNS_EACH } from "./client.ts";
import { megabytes } from "./processes.ts";
import { type ModeOptions, Rig } from "./rig.ts";

const MOST_IDLE_MB = 500;
/** Long enough for each stream to get a heartbeat. */
const IDLE_MS = 20_000;

export async function idle({ size = 10_000, embedded }: ModeOptions): Promise<boolean> {
  const rig = await Rig.start({ embedded });
  await converse(await Shopper.crowd(rig.url, 10));
  const before = megabytes(rig.pid);
  const limit = pLimit(20);
  const follow = async () => (await (await Shopper.arrive(rig.url)).follow()).resume();
  const streams = await Promise.all(Array.from({ length: size }, () => limit(follow)));
  await sleep(IDLE_MS);
  await (await Shopper.arrive(rig.url)).ask();

  const open = streams.filter(({ destroyed }) => !destroyed).length;
  const peak = megabytes(rig.pid, "VmHWM");
  printTable(
    ["Open streams", "Memory before", "With them", "Peak"],
    [[String(open), ...[before, megabytes(rig.pid), peak].map(inMegabytes)]],
  );
  return open === size && peak <= MOST_IDLE_MB;
}

const SAMPLES_A_FIFTH = 10;
const MOST_GROWTH = 1.1;

/** The first fifth fills the caches, so the last is compared with the second. */
export async function soak({ size = 50_000, embedded }: ModeOptions): Promise<boolean> {
  const rig = await Rig.start({ embedded });
  const crowd = Math.ceil(size / 5 / SAMPLES_A_FIFTH / TURNS_EACH);
  const fifths: number[] = [];
  while (fifths.length < 5) {
    const samples: number[] = [];
    while (samples.length < SAMPLES_A_FIFTH) {
      await converse(await Shopper.crowd(rig.url, crowd));
      samples.push(megabytes(rig.pid));
    }
    fifths.push(percentile(samples, 50));
  }
  const turnsAFifth = crowd * TURNS_EACH * SAMPLES_A_FIFTH;
  printTable(
    ["Up to turn", ...fifths.map((_, place) => String((place + 1) * turnsAFifth))],
    [["Median memory", ...fifths.map(inMegabytes)]],
  );
  return (fifths[4] ?? 0) <= (fifths[1] ?? 0) * MOST_GROWTH;
}

const MESSAGE_BYTES = 4000;
/** Several times what the system's own buffers take for a connection. */
const MESSAGES = 5000;
const MOST_MB_A_READER = 1;

/** Readers follow a conversation of 20 MB and take nothing, and then it grows to twice that. */
export async function stall({ size = 100, embedded }: ModeOptions): Promise<boolean> {
  const rig = await Rig.start({ embedded });
  const shopper = await Shopper.arrive(rig.url);
  const lengthen = async (): Promise<number> => {
    await rig.query(MORE_MESSAGES, [shopper.conversationId]);
    await rig.rested();
    return megabytes(rig.pid);
  };
  await lengthen();
  // One reader takes it all first, so that the heap has the size that such work gives it.
  const whole = await shopper.follow();
  for await (const piece of whole) if (piece.includes(`id: ${MESSAGES}\n`)) break;
  const before = megabytes(rig.pid);

  const readers = await Promise.all(Array.from({ length: size }, () => shopper.follow()));
  await rig.rested();
  const stalled = megabytes(rig.pid);
  const later = await lengthen();
  await (await Shopper.arrive(rig.url)).ask();

  const owed = (2 * size * MESSAGES * MESSAGE_BYTES) / 1e6;
  printTable(
    ["Stalled readers", "Owed to them", "Memory before", "Once stalled", "With twice as much owed"],
    [[String(readers.length), ...[owed, before, stalled, later].map(inMegabytes)]],
  );
  return Math.max(stalled, later) - before <= size * MOST_MB_A_READER;
}

const MORE_MESSAGES = `
  with talk as (
    update conversations set last_event = last_event + ${MESSAGES} where id = $1
    returning id, shop_id, last_event, pg_notify('conversation_changed', id::text)
  )
  insert into messages (conversation_id, shop_id, id, position, event, turn, role, text)
  select id, shop_id, gen_random_uuid(), n, n, 1, 'system', repeat('x', ${MESSAGE_BYTES})
  from talk, generate_series(last_event - ${MESSAGES - 1}, last_event) n`;

function inMegabytes(value: number): string {
  return `${value} MB`;
}
