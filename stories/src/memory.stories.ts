import type { Card, FactKind, ProfileFact } from "@askshelf/sdk";
import { refusal } from "./fake-server.ts";
import { type Stage, scene } from "./scene.tsx";

export default { title: "Memory" };

const fact = (kind: FactKind, subject: string, quote: string): ProfileFact => ({
  id: kind,
  kind,
  subject,
  quote,
  conversationId: "",
  messageId: "",
  saidAt: new Date().toISOString(),
});

/** Chats, and then looks at what is remembered. */
async function look(stage: Stage, fault?: () => Promise<Response>): Promise<void> {
  const { ask, server, shopper, strings, say } = stage;
  server.facts = [
    fact("allergy", say("soy", "大豆"), say("I am allergic to soy", "我对大豆过敏")),
    fact(
      "medicine",
      say("warfarin", "华法林"),
      say(
        "I have taken warfarin every morning since last spring",
        "我从去年春天起每天早上都在吃华法林",
      ),
    ),
    fact("diet", say("vegan", "纯素"), say("I am vegan", "我吃纯素")),
  ];
  await ask();
  await shopper.sees(strings.rateUp);
  server.fault = fault;
  await shopper.presses(strings.memory);
  await shopper.sees(stage.screens.memory.yourData);
}

async function warn(stage: Stage, comparison: boolean): Promise<void> {
  const { ask, shopper, say, answer, magnesium, theanine } = stage;
  const conflict = say(
    "You mentioned an allergy to soy, and this lists “soy lecithin”.",
    "您提到对大豆过敏，此商品标有“大豆磷脂”。",
  );
  const unknown = say(
    "The listing does not say whether it suits someone on warfarin.",
    "商品信息未说明是否适合服用华法林的人。",
  );
  const cards: Card[] = [
    {
      ...theanine,
      warnings: [
        { level: "conflict", text: conflict },
        { level: "unknown", text: unknown },
      ],
    },
    { ...magnesium, warnings: [{ level: "unknown", text: unknown }] },
  ];
  await ask({ reply: { text: answer, cards, comparison } });
  await shopper.sees(unknown);
}

export const WarningsOnCards = scene((stage) => warn(stage, false));

export const WarningsCompared = scene((stage) => warn(stage, true));

export const Facts = scene(async (stage) => {
  await look(stage);
  await stage.shopper.sees(stage.screens.memory.allergyFact);
});

export const Empty = scene(async ({ chat, shopper, strings, screens }) => {
  await chat.open();
  await shopper.presses(strings.memory);
  await shopper.sees(screens.memory.noFacts);
});

export const Loading = scene((stage) => look(stage, () => new Promise(() => {})));

export const Damaged = scene(async (stage) => {
  await look(stage, async () => refusal(500, "profile_damaged"));
  await stage.shopper.sees(stage.screens.memory.factsDamaged);
});

export const ConfirmingErasure = scene(async (stage) => {
  await look(stage);
  await stage.shopper.presses(stage.screens.memory.erase);
  await stage.shopper.sees(stage.screens.memory.eraseWarning);
});

export const Erased = scene(async (stage) => {
  await look(stage);
  await stage.shopper.presses(stage.screens.memory.erase);
  await stage.shopper.presses(stage.screens.memory.confirmErase);
  await stage.shopper.sees(stage.screens.memory.erased);
});
