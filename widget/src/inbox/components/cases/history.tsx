import type { CaseDetails } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeEvent, inWords } from "../../text/case-events.ts";
import { fill } from "../../text/format.ts";
import { useApp, useStrings } from "../hooks.ts";
import { Button, Section, Time } from "../parts.tsx";

/** More would push what the shopper said of their health far down the pane. */
const FIRST_SHOWN = 6;

/** Newest first, so that the latest step stands next to the buttons. */
export function History({ details: { events, labels } }: { details: CaseDetails }): JSX.Element {
  const t = useStrings();
  const locale = useApp().locale.peek();
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Section title={t.history}>
      <ol class="case-history">
        {events
          .slice(showsAll ? 0 : -FIRST_SHOWN)
          .reverse()
          .map((event) => (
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
      {events.length > FIRST_SHOWN && (
        <Button aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t.shortHistory : fill(t.wholeHistory, events.length)}
        </Button>
      )}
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
