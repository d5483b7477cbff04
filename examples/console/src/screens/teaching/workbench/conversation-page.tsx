import { Headset } from "lucide-preact";
import type { VNode } from "preact";
import {
  Badge,
  Empty,
  formatTime,
  Loaded,
  may,
  Page,
  SERVER,
  staff,
  useData,
  useShop,
} from "../../../kit/index.ts";
import { t } from "./strings.ts";
import { Transcript } from "./transcript.tsx";

const REFRESH_MS = 15_000;

/** One conversation, in which an operator can correct any reply. */
export function ConversationPage({ id }: { id: string }): VNode {
  const shop = useShop();
  const data = useData((options) => staff.call("GET /conversations/:id", { id }, options), [id], {
    everyMs: REFRESH_MS,
  });
  const inbox = `${SERVER}/inbox?${new URLSearchParams({ shop: shop.id, conversation: id })}`;

  return (
    <Page
      title={data.value?.shopperName ?? t.conversation}
      hint={may(shop, "operator") && t.conversationHint}
      back={{ href: "/conversations", label: t.conversations }}
      actions={
        data.value && (
          <a class="button" href={inbox}>
            <Headset aria-hidden="true" />
            {t.openInbox}
          </a>
        )
      }
    >
      <div class="card">
        <Loaded
          data={data}
          isEmpty={({ messages }) => messages.length === 0}
          empty={<Empty title={t.noMessages} />}
        >
          {({ kind, state, messages, updatedAt }) => (
            <>
              <div class="row">
                <small>{formatTime(messages[0]?.createdAt ?? updatedAt)}</small>
                {kind !== "real" && <Badge tone="info">{t.kinds[kind]}</Badge>}
                {state !== "ai" && <Badge tone="warning">{t.states[state]}</Badge>}
              </div>
              <Transcript key={id} conversationId={id} messages={messages} />
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}
