import type { Reply } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useStrings } from "../chat/model.ts";
import { renderMarkdown } from "../text/markdown.tsx";
import { Icon } from "./icon.tsx";

/** The reply being written. It is no live region: the finished reply is announced once, whole. */
export function LiveReply({ reply }: { reply: Reply | null }): JSX.Element {
  const strings = useStrings();
  const { text = "", tools = [] } = reply ?? {};
  const labelOf = (name: string) => strings.tools[name] ?? strings.otherTool;
  const running = tools.findLast(({ status }) => status === "running");
  const finished = new Set(
    tools.filter(({ status }) => status === "done").map(({ name }) => labelOf(name)),
  );

  return (
    <div class="message assistant live" aria-busy="true">
      {text ? (
        <div class="prose">{renderMarkdown(text, true)}</div>
      ) : (
        [...finished].map((label) => (
          <p key={label} class="activity">
            <Icon name="check" />
            {label}
          </p>
        ))
      )}
      <Working label={running ? labelOf(running.name) : text ? "" : strings.thinking} />
    </div>
  );
}

export function Working({ label }: { label: string }): JSX.Element {
  return (
    <p class="activity">
      <span class="pulse" />
      {label}
    </p>
  );
}
