import type { Reply, ToolActivity } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useStrings } from "../chat/context.ts";
import type { Strings } from "../text/en.ts";
import { renderMarkdown } from "../text/markdown.tsx";
import { Note } from "./notes.tsx";

/** The reply being written. It is no live region: the finished reply is announced once, whole. */
export function LiveReply({ reply }: { reply: Reply | null }): JSX.Element {
  const strings = useStrings();
  const { text = "", tools = [] } = reply ?? {};
  // Only tools' keys have a "_", so a shop's tool named "history" takes no button's label.
  const labelOf = ({ name }: ToolActivity) =>
    (name.includes("_") && strings[name as keyof Strings]) || strings.otherTool;
  const running = tools.findLast(({ status }) => status === "running");
  const finished = new Set(tools.filter(({ status }) => status === "done").map(labelOf));

  return (
    <div class="message assistant live" aria-busy="true">
      {text ? (
        <div class="prose">{renderMarkdown(text, true)}</div>
      ) : (
        [...finished].map((label) => <Note icon="check">{label}</Note>)
      )}
      <Note>{running ? labelOf(running) : !text && strings.thinking}</Note>
    </div>
  );
}
