import type { CaseDetails } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { describeEvent, inWords } from "../../text/case-events.ts";
import { useApp, useStrings } from "../hooks.ts";
import { Section, Time } from "../parts.tsx";

/** Newest first, so that the latest step stands next to the buttons. */
export function History({ details: { events, labels } }: { details: CaseDetails }): JSX.Element {
  const t = useStrings();
  const locale = useApp().locale.peek();
  return (
    <Section title={t.history}>
      <ol class="case-history" reversed>
        {[...events].reverse().map((event) => (
          <li key={event.seq} data-type={event.type}>
            <p>
              <span>{describeEvent(event, labels, t, locale)}</span> <Time at={event.at} />
            </p>
            {event.text && <blockquote>{event.text}</blockquote>}
            {event.reason && (
              <p class="reason" lang="en">
                {event.reason}
              </p>
            )}
            {event.result != null && (
              <div class="result">
                <Result value={event.result} />
              </div>
            )}
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** A tool's JSON, as names and values. */
function Result({ value }: { value: unknown }): JSX.Element {
  const { resultWords } = useStrings();
  if (typeof value === "boolean") return <>{resultWords[`${value}`]}</>;
  if (typeof value !== "object") return <>{`${value}`}</>;
  const entries = Object.entries(value ?? {});
  if (entries.length === 0) return <>{resultWords.empty}</>;
  return (
    <ul>
      {entries.map(([name, part]) => (
        <li>
          <span class="muted">
            {Array.isArray(value) ? `${Number(name) + 1}.` : `${inWords(name)}:`}{" "}
          </span>
          <Result value={part} />
        </li>
      ))}
    </ul>
  );
}
