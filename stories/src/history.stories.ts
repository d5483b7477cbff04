import { type Stage, scene } from "./scene.tsx";

export default { title: "History" };

async function showHistory({ ask, server, shopper, shop, answer, strings }: Stage): Promise<void> {
  for (const text of shop.examples) {
    const conversation = server.addConversation();
    for (let turn = 0; turn < 20; turn++) {
      conversation.store({ role: "shopper", text });
      conversation.store({ text: answer });
    }
  }
  await ask();
  await shopper.sees(strings.rateUp);
  await shopper.presses(strings.history);
  await shopper.sees(`${shop.examples[0]}`);
}

export const Empty = scene(async ({ chat, shopper, strings, screens }) => {
  await chat.open();
  await shopper.presses(strings.history);
  await shopper.sees(screens.history.noHistory);
});

export const EarlierConversations = scene(showHistory);

export const LongConversation = scene(async (stage) => {
  await showHistory(stage);
  await stage.shopper.presses(`${stage.shop.examples[0]}`);
  await stage.shopper.sees(stage.strings.earlierMessages);
});
