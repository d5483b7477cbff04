import type { ModelMessage } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { Loaded, staff, useData } from "../../kit/index.ts";
import { Code, Disclosure } from "./parts.tsx";
import { t } from "./strings.ts";

const PREVIEW_LENGTH = 200;

/** All that a model was sent, a message at a time, and what it wrote. */
export function FullCall({ id, call }: { id: string; call: number }): VNode {
  const data = useData(
    (options) => staff.call("GET /turns/:id/calls/:call", { id, call }, options),
    [id, call],
  );
  return (
    <Loaded data={data}>
      {({ messages, tools, output }) => (
        <div class="log-call">
          {messages.map((message, place) => (
            <Part key={place} label={t.roles[message.role]} text={textOf(message)} />
          ))}
          {tools.length > 0 && (
            <Part
              label={t.toolsOffered(tools.length)}
              preview={tools.map(({ name }) => name).join(", ")}
              text={JSON.stringify(tools, null, 2)}
            />
          )}
          <strong>{t.output}</strong>
          <Code text={textOf(output) || t.nothing} />
        </div>
      )}
    </Loaded>
  );
}

function Part({
  label,
  text,
  preview = text,
}: {
  label: string;
  text: string;
  preview?: string;
}): VNode {
  const summary = (
    <>
      {label} <span class="muted">{preview.slice(0, PREVIEW_LENGTH)}</span>
    </>
  );
  return <Disclosure label={summary}>{() => <Code text={text} />}</Disclosure>;
}

function textOf({ reasoning, content, toolCalls = [] }: ModelMessage): string {
  const calls = toolCalls.map((call) => `${call.name}(${call.arguments})`);
  return [reasoning && `[${t.reasoning}] ${reasoning}`, content, ...calls]
    .filter(Boolean)
    .join("\n");
}
