import { FOREVER, useSteadyClock } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { MANY_STREAMS } from "../../src/channels/in-beats.ts";
import { ask, chunk, useProvider } from "./harness.ts";

useProvider();

const WORDS = Array.from({ length: 45 }, (_, n) => `茶${n} `);
const REPLY = [...WORDS.map((content) => chunk({ content })), chunk({}, "stop")];

const askMany = (script, optionsOf = () => ({})) =>
  Promise.all(Array.from({ length: MANY_STREAMS + 10 }, () => ask(script, optionsOf())));

test("many replies at once come whole, on connections that work again afterwards", async () => {
  for (const round of [1, 2]) {
    const outcomes = await askMany(() => ({ chunks: REPLY, paceMs: 5 }));
    const texts = new Set(outcomes.map(({ message }) => message?.content));
    expect([...texts], `round ${round}`).toEqual([WORDS.join("")]);
  }
});

test("many replies that stall lose none of the text that came", async () => {
  useSteadyClock();
  const script = () => ({ chunks: [...REPLY.slice(0, -1), FOREVER], paceMs: 5 });
  const outcomes = await askMany(script, () => ({ patienceMs: 1500 }));
  const ends = new Set(outcomes.map(({ error, shown }) => `${error?.kind} ${shown}`));
  expect([...ends]).toEqual([`stalled ${WORDS.join("")}`]);
});
