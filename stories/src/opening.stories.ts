import { type Stage, scene } from "./scene.tsx";

export default { title: "Opening" };

async function welcome({ chat, shopper, shop }: Stage): Promise<void> {
  await chat.open();
  await shopper.sees(`${shop.welcome}`);
}

export const Launcher = scene(({ shopper, say }) => shopper.sees(say("Ask about", "咨询")));

export const Loading = scene(async ({ chat, shopper, server, strings }) => {
  server.fault = () => new Promise(() => {});
  await chat.open();
  await shopper.sees(strings.loading);
});

export const Welcome = scene(welcome);

export const OnTheLeft = scene(welcome, { side: "left" });

export const Inline = scene(welcome, { mode: "inline" });

export const OnAPhone = {
  ...scene(async ({ ask, shopper, magnesium }) => {
    await ask();
    await shopper.sees(magnesium.title);
  }),
  globals: { viewport: { value: "mobile2" } },
  tags: ["phone"],
};

export const ShopsOwnLook = scene((stage) => {
  const { shop, say, magnesium } = stage;
  shop.color = "#ffc53d";
  shop.avatar = magnesium.image;
  shop.strings = { adviser: say("Our AI herbalist", "AI 草本顾问") };
  stage.chat.style.setProperty("--askshelf-radius", "4px");
  stage.chat.style.setProperty("--askshelf-font", "Georgia, serif");
  return welcome(stage);
});

export const WithNoModel = scene(async ({ chat, shopper, shop, strings }) => {
  shop.offline = true;
  await chat.open();
  await shopper.sees(strings.offline);
});

export const Draft = scene(async (stage) => {
  await welcome(stage);
  await stage.shopper.types(`${stage.question}\n${stage.shop.examples.join("\n")}`);
});
