import type { ConversationSummary } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useModel } from "../chat/context.ts";
import { focusInput } from "./focus-input.ts";

export function History({ conversations }: { conversations: ConversationSummary[] }): JSX.Element {
  const { host, state, attempt, openConversation } = useModel();
  const { strings, locale } = state;

  function open(id: string): void {
    void attempt(openConversation(id));
    focusInput(host);
  }

  return (
    <div class="transcript">
      <div class="scroller">
        <h3>{conversations.length ? strings.history : strings.noHistory}</h3>
        <div class="rows">
          {conversations.map(({ id, title, updatedAt }) => (
            <button type="button" class="row" onClick={() => open(id)}>
              <span>{title || strings.conversation}</span>
              <time>
                {new Date(updatedAt).toLocaleDateString(locale, { month: "short", day: "numeric" })}
              </time>
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
