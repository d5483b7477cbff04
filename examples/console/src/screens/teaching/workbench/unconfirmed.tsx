import type { VNode } from "preact";
import {
  common,
  LinkButton,
  Loaded,
  Section,
  staff,
  Table,
  TimeAgo,
  useData,
  useShop,
} from "../../../kit/index.ts";
import { t } from "./strings.ts";

/** Corrections that someone left half done, but for those of the conversation in view. */
export function Unconfirmed({ except }: { except: string | null }): VNode | null {
  const shop = useShop().id;
  const data = useData(
    async (options) => {
      const { corrections } = await staff.call("GET /shops/:shop/corrections", { shop }, options);
      return corrections.filter(({ conversationId }) => conversationId !== except);
    },
    [except],
  );
  if (!data.error && !data.value?.length) return null;

  return (
    <Section title={t.unconfirmed} hint={t.unconfirmedHint}>
      <Loaded data={data}>
        {(rows) => (
          <Table
            label={t.unconfirmed}
            rows={rows}
            rowKey={({ id }) => id}
            columns={[
              {
                title: t.question,
                cell: ({ question, notes }) => (
                  <>
                    <span class="clamped">{question}</span>
                    <small>
                      <span class="clamped">{notes[0]}</span>
                    </small>
                  </>
                ),
              },
              {
                title: t.started,
                cell: ({ createdAt, author }) => (
                  <>
                    <TimeAgo time={createdAt} />
                    <small>{author}</small>
                  </>
                ),
              },
              {
                title: common.actions,
                kind: "actions",
                cell: ({ conversationId, messageId }) => (
                  <LinkButton small href={`/conversations/${conversationId}?teach=${messageId}`}>
                    {t.resume}
                  </LinkButton>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
