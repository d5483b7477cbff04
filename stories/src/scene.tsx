import type { Locale } from "@askshelf/sdk";
import type { StoryObj } from "@storybook/preact-vite";
import { useEffect, useRef, useState } from "preact/hooks";
import { strings as caseCard } from "../../widget/src/screens/case/strings.ts";
import { strings as contact } from "../../widget/src/screens/contact/strings.ts";
import { strings as history } from "../../widget/src/screens/history/strings.ts";
import { strings as leave } from "../../widget/src/screens/leave/strings.ts";
import { strings as memory } from "../../widget/src/screens/memory/strings.ts";
import { strings as proposal } from "../../widget/src/screens/proposal/strings.ts";
import { strings as rating } from "../../widget/src/screens/rating/strings.ts";
import { en, type Strings } from "../../widget/src/text/en.ts";
import { zh } from "../../widget/src/text/zh.ts";
import { type Content, contentIn } from "./content.ts";
import { FakeServer, type Turn } from "./fake-server.ts";
import { type ChatElement, Shopper } from "./shopper.ts";

export interface Stage extends Content {
  chat: ChatElement;
  shopper: Shopper;
  server: FakeServer;
  /** The widget's own texts. */
  strings: Strings;
  screens: ReturnType<typeof screensIn>;
  /** Opens the chat and asks, without waiting for the turn to end. */
  ask(turn?: Turn, question?: string): Promise<void>;
}

/** Brings the widget into a state, and rejects if it does not get there. */
type Script = (stage: Stage) => Promise<void>;

interface Props {
  id: string;
  script: Script;
  attributes: Record<string, string>;
  locale: Locale;
  theme: "light" | "dark";
}

const realFetch = fetch;

const screensIn = (locale: Locale) => ({
  case: caseCard[locale],
  contact: contact[locale],
  history: history[locale],
  leave: leave[locale],
  memory: memory[locale],
  proposal: proposal[locale],
  rating: rating[locale],
});

/** A story of the built element, with these attributes, in the toolbar's language and theme. */
export function scene(script: Script, attributes: Props["attributes"] = {}): StoryObj {
  return {
    render: (_, { id, globals: { locale, theme } }) => (
      <Scene key={id + locale + theme} {...{ id, script, attributes, locale, theme }} />
    ),
  };
}

function Scene({ id, script, attributes, locale, theme }: Props) {
  const page = useRef<HTMLDivElement>(null);
  const [status, setStatus] = useState("playing");

  useEffect(() => {
    const chat = document.createElement("askshelf-chat") as ChatElement;
    // A shop of its own, so that nothing stored by another story comes back.
    const shop = crypto.randomUUID();
    const server = new URL("widget", location.href).href;
    for (const entry of Object.entries({ shop, server, theme, ...attributes }))
      chat.setAttribute(...entry);
    const stage = setStage(chat, locale);
    page.current?.append(chat);
    customElements
      .whenDefined("askshelf-chat")
      .then(() => script(stage))
      .then(
        () => setStatus("ready"),
        (error) => setStatus(`${error}`),
      );
    return () => {
      chat.close();
      void chat.identify(null);
      chat.remove();
    };
  }, [script, attributes, locale, theme]);

  const background = theme === "dark" ? "#0d0f12" : "#f1efe9";
  return (
    <div
      lang={locale}
      data-story={id}
      data-status={status}
      style={{ minHeight: "100vh", background }}
    >
      <div
        ref={page}
        style={{ maxWidth: attributes.mode === "inbox" ? 1400 : 720, margin: "auto", padding: 24 }}
      />
    </div>
  );
}

function setStage(chat: ChatElement, locale: Locale): Stage {
  const content = contentIn(locale);
  const server = new FakeServer(content);
  const shopper = new Shopper(chat);
  const { strings } = { en, zh }[locale];
  globalThis.fetch = (url, init = {}) => {
    const path = `${url}`.split("/v1/")[1];
    return path ? server.answer(path, init) : realFetch(url, init);
  };

  async function ask(turn = server.turn, question = content.question): Promise<void> {
    server.turn = turn;
    await chat.open();
    await shopper.sees(content.shop.name);
    void chat.send(question);
    await shopper.sees(question);
  }
  const screens = screensIn(locale);
  return { ...content, chat, shopper, server, strings, screens, ask };
}
