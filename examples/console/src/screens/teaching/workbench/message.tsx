import type { Message } from "@askshelf/sdk";
import { ThumbsDown, ThumbsUp } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Badge, TimeAgo } from "../../../kit/index.ts";
import { Cards } from "../parts/cards.tsx";
import { Markdown } from "../parts/markdown.tsx";
import { t } from "./strings.ts";

interface Props {
  message: Message;
  /** Shown under it. */
  children?: ComponentChildren;
}

export function MessageView({ message, children }: Props): VNode {
  const { role, text, author, cards, sources, rating, createdAt } = message;
  if (role === "system") return <p class="said-notice user-text">{text}</p>;
  return (
    <div class={`said said-by-${role}`}>
      <div class="row said-heading">
        <strong>{author ?? t.roles[role]}</strong>
        <TimeAgo time={createdAt} />
        {role === "staff" && <Badge tone="info">{t.roles.staff}</Badge>}
        {message.channel === "offline" && <Badge>{t.byRules}</Badge>}
        {message.stopped && <Badge>{t.stopped}</Badge>}
        {rating && (
          <Badge tone={rating === "up" ? "success" : "danger"}>
            {rating === "up" ? <ThumbsUp aria-hidden="true" /> : <ThumbsDown aria-hidden="true" />}
            {t.ratings[rating]}
          </Badge>
        )}
      </div>
      {text && (
        <div class="said-text">
          {role === "assistant" ? <Markdown text={text} /> : <p class="user-text">{text}</p>}
        </div>
      )}
      <Cards cards={cards} />
      {sources.length > 0 && (
        <small>
          {t.sources} {sources.map(({ title }) => title).join(" · ")}
        </small>
      )}
      {message.status === "failed" && (
        <Badge tone="danger">{message.error?.message ?? t.unanswered}</Badge>
      )}
      {children}
    </div>
  );
}
