import type { OpenConversation } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Composer } from "./composer.tsx";
import { ConversationHeader } from "./conversation-header.tsx";
import { Details } from "./details.tsx";
import { useDesk, useStrings } from "./hooks.ts";
import { Button, Loading, Placeholder } from "./parts.tsx";
import { Timeline } from "./timeline.tsx";

export function Conversation({ open }: { open: OpenConversation }): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { details, messages, gone } = open;
  useMarkRead(open);

  if (!details) {
    const back = <Button onClick={() => desk.open()}>{t.back}</Button>;
    return (
      <div class="conversation">
        {gone ? (
          <Placeholder icon="info" title={t.gone}>
            <p>{t.goneHint}</p>
            {back}
          </Placeholder>
        ) : (
          <div class="placeholder">
            <Loading />
            <span class="narrow-only">{back}</span>
          </div>
        )}
      </div>
    );
  }

  return (
    <>
      <section class="conversation" aria-labelledby="shopper-name">
        <ConversationHeader details={details} />
        <Timeline open={open} details={details} />
        <Composer details={details} canSuggest={messages.some(({ role }) => role === "shopper")} />
      </section>
      <Details details={details} messages={messages} />
    </>
  );
}

/** What arrives in a hidden tab stays unread until the tab is looked at. */
function useMarkRead({ details, messages }: OpenConversation): void {
  const { inbox } = useDesk();
  const newest = details?.unread && messages.findLast(({ role }) => role === "shopper")?.id;
  useEffect(() => {
    if (!newest) return undefined;
    const markIfSeen = (): void => {
      if (!document.hidden) inbox.markRead().catch(console.warn);
    };
    markIfSeen();
    document.addEventListener("visibilitychange", markIfSeen);
    return () => document.removeEventListener("visibilitychange", markIfSeen);
  }, [newest]);
}
