import { adviser, FOREVER, startProvider } from "@askshelf/testkit";
import { shopsNamedIn } from "./shops.ts";

export const OPENING = "Regarding";

/** Digits would be claims to the fact check. */
export const inLetters = (number) => String(number).replace(/\d/g, (digit) => "bcdfghjklm"[digit]);

/** A model that searches, shows what it finds, and then writes a text that it never wrote before. */
export async function startModel() {
  /** Each takes the next text that it wants, and says how that is sent. */
  const traps = [];
  const model = {
    /** Every text begun, by the question's tag. */
    texts: new Map(),
    /** Requests that held the words of two shops. */
    mixed: [],

    /** Holds that instance's next text half-way, until `release`. */
    hold(instance) {
      let release;
      const held = new Promise((resolve) => {
        release = resolve;
      });
      const caught = trap(instance, ([start, end]) => ({ text: [start, held, end] }));
      return caught.then((call) => ({ ...call, release }));
    },
    hang: () => trap(undefined, ([start]) => ({ text: [start, FOREVER] })),
    refuse: () => trap(undefined, () => ({ error: { status: 500 } })),
    drop: () => trap(undefined, ([start]) => ({ text: start, drop: true })),
  };
  const trap = (instance, reply) =>
    new Promise((caught) => traps.push({ instance, reply, caught }));

  function inspect({ body }) {
    const shops = shopsNamedIn(JSON.stringify(body.messages));
    if (shops.length > 1) model.mixed.push(`The model read of ${shops.join(" and ")} at once.`);
  }

  let written = 0;
  function answer(request) {
    inspect(request);
    provider.requests.length = 0;
    const step = adviser("")(request);
    // The same search in every shop, and one that every catalog answers.
    if (step.calls?.[0].name === "search_products") step.calls[0].arguments = { query: "tea" };
    if (step.calls) return step;

    const asked = request.body.messages.filter(({ role }) => role === "user");
    const tag = tagsIn(asked.map(({ content }) => content).join(" ")).at(-1);
    const draft = `draft${inLetters(written++)}`;
    const halves = [
      `${OPENING} ${tag}, here is ${draft}. Have a look at these. `,
      `Take your time over them. That ends ${draft}.`,
    ];
    const text = halves.join("");
    model.texts.set(tag, [...(model.texts.get(tag) ?? []), text]);

    const place = traps.findIndex(({ instance }) =>
      [undefined, Number(request.headers.authorization.at(-1))].includes(instance),
    );
    if (place < 0) return { text, paceMs: 5 };
    const [{ reply, caught }] = traps.splice(place, 1);
    caught({ tag, text, channel: request.body.model });
    return { ...reply(halves), paceMs: 5 };
  }

  const provider = await startProvider();
  provider.play(answer, (request) => {
    inspect(request);
    return { text: '{"facts": []}' };
  });

  /** The key tells the model which instance is calling, and the model's name which channel. */
  const envFor = (instance) => ({
    ASKSHELF_CHAT_URL: provider.env.ASKSHELF_CHAT_URL,
    ASKSHELF_CHAT_KEY: `key-${instance}`,
    ASKSHELF_CHAT_MODEL: "production",
    ASKSHELF_FALLBACK_URL: provider.env.ASKSHELF_CHAT_URL,
    ASKSHELF_FALLBACK_KEY: `key-${instance}`,
    ASKSHELF_FALLBACK_MODEL: "fallback",
  });
  return Object.assign(model, { envFor, close: provider.close });
}

export const tagsIn = (text) => text.match(/\bnote[b-m]+\b/g) ?? [];
