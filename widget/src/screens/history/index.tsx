import type { ConversationSummary } from "@askshelf/sdk";
import { listCases, type ShopperCase } from "@askshelf/sdk/cases";
import type { JSX } from "preact";
import type { ScreenProps } from "../contract.ts";
import { defineScreen, Note, useLayoutEffect, useState } from "../kit.ts";
import { type HistoryStrings, strings } from "./strings.ts";
import css from "./styles.css?inline";

type Props = ScreenProps<HistoryStrings>;

function History(props: Props): JSX.Element {
  const { client, locale, strings, attempt, close } = props;
  const [conversations, setConversations] = useState<ConversationSummary[]>();
  const [cases, setCases] = useState<ShopperCase[]>([]);

  useLayoutEffect(() => {
    const listing = client.listConversations();
    listing.then(setConversations, close);
    void attempt(listing);
    // The conversations can be opened without their marks.
    listCases(client, { locale }).then(setCases, () => {});
  }, []);

  if (!conversations) return <Note>{strings.loading}</Note>;
  return (
    <>
      <h3>{conversations.length ? strings.history : strings.noHistory}</h3>
      <div class="rows history">
        {conversations.map((conversation) => (
          <Row {...props} conversation={conversation} cases={cases} />
        ))}
      </div>
    </>
  );
}

function Row(
  props: Props & { conversation: ConversationSummary; cases: ShopperCase[] },
): JSX.Element {
  const { conversation, cases, chat, snapshot, strings, locale, attempt, close } = props;
  const { id, title, updatedAt } = conversation;
  const isCurrent = id === snapshot.conversationId;
  // The snapshot is live, and the list is not.
  const { state } = isCurrent ? snapshot : conversation;
  const open = () => (isCurrent ? close() : attempt(chat.open(id).then(close)));

  return (
    <button type="button" class="row" aria-current={isCurrent} onClick={open}>
      <span>{title || strings.conversation}</span>
      <time>
        {new Date(updatedAt).toLocaleDateString(locale, { month: "short", day: "numeric" })}
      </time>
      <span class="marks">
        {isCurrent && <b>{strings.currentMark}</b>}
        {state !== "ai" && <b class="with-person">{strings[`${state}Mark`]}</b>}
        {cases.map(
          ({ conversationId, title, status }) =>
            conversationId === id && <b>{`${title} · ${status}`}</b>,
        )}
      </span>
    </button>
  );
}

export const screen = defineScreen({ View: History, css, strings });
