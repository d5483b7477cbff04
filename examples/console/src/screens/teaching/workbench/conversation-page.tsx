import { Headset, UserRound } from "lucide-preact";
import type { VNode } from "preact";
import {
  Badge,
  Empty,
  formatTime,
  LinkButton,
  Loaded,
  may,
  Page,
  staff,
  useData,
  useShop,
} from "../../../kit/index.ts";
import { KindBadge } from "../../shoppers/labels.tsx";
import { t } from "./strings.ts";
import { Transcript } from "./transcript.tsx";

const REFRESH_MS = 15_000;

/** One conversation, in which an operator can correct any reply. */
export function ConversationPage({ id }: { id: string }): VNode {
  const shop = useShop();
  const data = useData((options) => staff.call("GET /conversations/:id", { id }, options), [id], {
    everyMs: REFRESH_MS,
  });

  return (
    <Page
      title={data.value?.shopperName ?? t.conversation}
      hint={may(shop, "operator") && t.conversationHint}
      back={{ href: "/conversations", label: t.conversations }}
      actions={
        data.value && (
          <>
            {may(shop, "operator") && (
              <LinkButton href={`/shoppers/${data.value.shopperId}`} icon={UserRound}>
                {t.roles.shopper}
              </LinkButton>
            )}
            <LinkButton href={`/inbox?conversation=${id}`} icon={Headset}>
              {t.openInbox}
            </LinkButton>
          </>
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
                <KindBadge kind={kind} />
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
