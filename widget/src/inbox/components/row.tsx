import type { InboxRow } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { fill, formatDuration, nameOf } from "../text/format.ts";
import { useDesk, useNow, useStrings } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { Avatar, EmergencyTag, StateTag, Time } from "./parts.tsx";
import { RowLink } from "./rows.tsx";

export function Row({ row, isOpen }: { row: InboxRow; isOpen: boolean }): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { id, last, assignee, unread, waitingSince } = row;
  // What the shopper came for says more than the start of the AI's last answer.
  const said = last?.role === "assistant" ? row.title : last?.text;
  const preview = last?.role === "staff" ? fill(t.staffSaid, last.text) : said;
  const hasFailed = desk.inbox
    .getSnapshot()
    .outbox.some(({ conversationId, failure }) => failure && conversationId === id);

  return (
    <RowLink class={unread ? "row unread" : "row"} conversation={id} isOpen={isOpen}>
      <Avatar id={id} name={row.shopperName} />
      <span class="line">
        <b class="clipped">{nameOf(row, t)}</b>
        {waitingSince ? <Waited since={waitingSince} /> : <Time at={row.updatedAt} />}
      </span>
      <span class="line">
        <span class="clipped last">{preview || t.noMessages}</span>
        {unread > 0 && (
          <span class="count unread" role="img" aria-label={fill(t.unread, unread)}>
            {unread}
          </span>
        )}
      </span>
      <span class="line tags">
        {row.emergency && <EmergencyTag />}
        <StateTag row={row} />
        {row.kind !== "real" && <span class="tag">{t.kinds[row.kind]}</span>}
        {hasFailed && <span class="tag missed">{t.notSent}</span>}
        {assignee && <span class="clipped">{desk.colleagueOn(row)?.name ?? t.you}</span>}
      </span>
    </RowLink>
  );
}

function Waited({ since }: { since: string }): JSX.Element {
  const t = useStrings();
  return (
    <span class="waited">
      <Icon name="clock" />
      <span class="visually-hidden">{t.waitedFor}</span>
      {formatDuration(useNow() - Date.parse(since), t)}
    </span>
  );
}
