import type { ConversationDetails, Message, Outgoing, StaffNote } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { renderMarkdown } from "../../text/markdown.tsx";
import { describeProblem, fill, nameOf } from "../text/format.ts";
import { useDesk, useStrings } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { Button, Time } from "./parts.tsx";
import { ProductCard } from "./product.tsx";

export function MessageEntry(props: {
  message: Message;
  details: ConversationDetails;
}): JSX.Element {
  const t = useStrings();
  const { role, text, author, cards, createdAt, status } = props.message;
  const body = useMemo(() => (role === "assistant" ? renderMarkdown(text) : text), [role, text]);
  if (props.message.emergency) {
    return (
      <div class="emergency-notice">
        <p class="heading">
          <Icon name="warning" />
          <b>{t.toldEmergency}</b> <Time at={createdAt} />
        </p>
        <p>{text}</p>
      </div>
    );
  }
  if (role === "system") {
    return (
      <p class="event notice">
        {text}
        <span class="small">
          {t.toldShopper} · <Time at={createdAt} />
        </span>
      </p>
    );
  }

  const names = { shopper: nameOf(props.details, t), assistant: t.adviser, staff: t.staff };
  return (
    <div class={`entry ${role}`}>
      <p class="byline">
        {role === "assistant" && <Icon name="spark" />}
        <b>{author ?? names[role]}</b> <Time at={createdAt} />
      </p>
      {text && <div class={role === "assistant" ? "bubble prose" : "bubble"}>{body}</div>}
      {cards.map((card) => (
        <ProductCard key={card.id} card={card} />
      ))}
      {status === "failed" && <p class="byline">{t.unanswered}</p>}
    </div>
  );
}

export function NoteEntry({ note }: { note: StaffNote }): JSX.Element {
  const t = useStrings();
  const { kind, author, text, createdAt } = note;
  if (kind !== "note") {
    return (
      <p class="event">
        {fill(t[kind], author, text)} · <Time at={createdAt} />
      </p>
    );
  }
  return (
    <div class="entry note">
      <p class="byline">
        <Icon name="lock" />
        <b>{t.note}</b> {author} <Time at={createdAt} />
      </p>
      <div class="bubble">{text}</div>
    </div>
  );
}

export function OutgoingEntry({ item }: { item: Outgoing }): JSX.Element {
  const { inbox, drafts, app } = useDesk();
  const t = useStrings();
  const { id, conversationId, kind, text, productIds, failure } = item;
  const products = productIds.map((id) => ({ id, title: drafts.titles.get(id) ?? id }));

  function edit(): void {
    drafts.add(conversationId, kind, text, products);
    inbox.discard(id);
    app.focus(".composer textarea");
  }

  return (
    <div class={`entry outgoing ${kind === "note" ? "note" : "staff"}`}>
      <p class="byline">
        {kind === "note" && <b>{t.note}</b>} {!failure && t.sending}
      </p>
      <div class="bubble">
        {[text, ...products.map(({ title }) => title)].filter(Boolean).join("\n")}
      </div>
      {failure && (
        <div class="problem">
          <span>
            {t.notSent} {describeProblem(failure, t)}
          </span>
          <Button onClick={() => inbox.resend(id)}>{t.tryAgain}</Button>
          <Button onClick={edit}>{t.edit}</Button>
        </div>
      )}
    </div>
  );
}
