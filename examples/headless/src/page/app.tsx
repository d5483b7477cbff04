/** @jsxImportSource react */
import type { ShopInfo } from "@askshelf/sdk";
import { useEffect, useState } from "react";
import { chat, client, useChat } from "./chat.ts";
import { Composer } from "./composer.tsx";
import { Transcript } from "./transcript.tsx";
import { Welcome } from "./welcome.tsx";

export function App() {
  const { messages, sending } = useChat();
  const [shop, setShop] = useState<ShopInfo>();
  const [problem, setProblem] = useState<Error>();
  const hasBegun = messages.length > 0 || sending !== null;

  useEffect(() => {
    Promise.all([client.getShop({ locale: "en" }), chat.load()]).then(
      ([shop]) => setShop(shop),
      setProblem,
    );
    return chat.disconnect;
  }, []);

  /** Shows why an action failed, and resolves with whether it worked. */
  async function attempt(action: Promise<void>): Promise<boolean> {
    setProblem(undefined);
    try {
      await action;
      return true;
    } catch (error) {
      setProblem(error as Error);
      return false;
    }
  }
  const send = (text: string) => attempt(chat.send(text));

  return (
    <>
      <header>
        <strong>{shop?.name}</strong>
        {hasBegun && (
          <button type="button" className="quiet" onClick={chat.reset}>
            Start over
          </button>
        )}
      </header>
      <main>
        {hasBegun && <Transcript onRetry={(id) => attempt(chat.retry(id))} />}
        {!hasBegun && shop && <Welcome shop={shop} onAsk={send} />}
      </main>
      <footer>
        <p role="alert">{problem?.message}</p>
        <Composer onSend={send} onStop={() => attempt(chat.stop())} />
        <small>An AI answers. Prices come from the catalog.</small>
      </footer>
    </>
  );
}
