import { fireTrigger, getCase, type ShopperCase, uuid } from "@askshelf/sdk/cases";
import type { JSX } from "preact";
import { fill } from "../../text/fill.ts";
import type { ScreenProps } from "../contract.ts";
import { defineScreen, useRef } from "../kit.ts";
import { Choice, LiveCard } from "../live-card.tsx";
import { useLive } from "../use-live.ts";
import { type CaseStrings, strings } from "./strings.ts";
import css from "./styles.css?inline";

type Props = ScreenProps<CaseStrings>;

function Case(props: Props): JSX.Element {
  const { client, message, locale, strings, describe } = props;
  const caseId = message?.caseId as string;
  // Each change of status brings a newer message.
  const live = useLive(() => getCase(client, caseId, { locale }), `${message?.id} ${locale}`);
  const { value, refusal, isPressed, press } = live;
  const firings = useRef<Record<string, string>>({}).current;

  /** Pressing again after a lost answer sends the same id. */
  function fire(trigger: string): void {
    const key = `${value?.steps.length} ${trigger}`;
    firings[key] ??= uuid();
    void press(async () => {
      const moved = await fireTrigger(client, caseId, trigger, { id: firings[key], locale });
      delete firings[key];
      return moved;
    });
  }

  const refused = refusal && refusal.code !== "conflict" ? describe(refusal) : strings.caseRefused;
  return (
    <LiveCard {...props} live={live} refused={refused}>
      {value && <Progress {...props} value={value} />}
      {value?.choices[0] && (
        <div class="choices">
          {value.choices.map(({ trigger, label }) => (
            <Choice
              key={trigger}
              label={label}
              isWaiting={isPressed}
              onPress={() => fire(trigger)}
            />
          ))}
        </div>
      )}
    </LiveCard>
  );
}

function Progress({ value, locale, strings }: Props & { value: ShopperCase }): JSX.Element {
  const { number, title, closed, steps } = value;
  const timeOf = (at: string): string =>
    new Date(at).toLocaleString(locale, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });

  return (
    <>
      <div class="case-title">
        <h3>{title}</h3>
        <span>{fill(strings.caseNumber, number)}</span>
      </div>
      <ol class={closed ? "case-steps closed" : "case-steps"} aria-label={strings.caseSteps}>
        {steps.map(({ status, at }, place) => (
          <li aria-current={place === steps.length - 1 ? "step" : undefined}>
            <span>{status}</span>
            <time dateTime={at}>{timeOf(at)}</time>
          </li>
        ))}
      </ol>
    </>
  );
}

export const screen = defineScreen({ View: Case, css, strings });
