import { decideProposal, getProposal, type Proposal } from "@askshelf/sdk/cases";
import type { JSX } from "preact";
import type { ScreenProps } from "../contract.ts";
import { defineScreen, Note, useRef } from "../kit.ts";
import { Choice, LiveCard } from "../live-card.tsx";
import { useLive } from "../use-live.ts";
import { type ProposalStrings, strings } from "./strings.ts";
import css from "./styles.css?inline";

const isRunning = ({ status }: Proposal): boolean => status === "running";

function Confirmation(props: ScreenProps<ProposalStrings>): JSX.Element {
  const { client, snapshot, message, locale, strings } = props;
  const id = message?.proposalId as string;
  // An outcome adds a message, and a later turn may have made it lapse.
  // An ended one stays as it is.
  const news = useRef<string>();
  const hasEnded = useRef(false);
  if (!hasEnded.current) news.current = snapshot.messages.at(-1)?.id;
  const read = () => getProposal(client, id, { locale });
  const live = useLive(read, `${news.current} ${locale}`, isRunning);
  const { title, details = [], status } = live.value ?? {};
  hasEnded.current = Boolean(status && status !== "open" && status !== "running");
  const decide = (confirm: boolean) =>
    live.press(() => decideProposal(client, id, confirm, { locale }));
  const isOpen = status === "open";

  return (
    <LiveCard {...props} live={live} refused={strings.decisionLost}>
      <h3>{title}</h3>
      {details.length > 0 && (
        <dl class="proposal-details">
          {details.map(({ name, value }) => (
            <div>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <div class={`proposal-status ${status}`} role="status">
        {isOpen && live.isPressed ? (
          <Note>{strings.decisionSending}</Note>
        ) : (
          // After a lost answer, "nothing happens until you confirm" could mislead.
          status && !(isOpen && live.refusal) && <Status status={status} strings={strings} />
        )}
      </div>
      {isOpen && (
        <div class="choices">
          <Choice
            isMain
            label={strings.confirm}
            isWaiting={live.isPressed}
            onPress={() => decide(true)}
          />
          <Choice
            label={strings.decline}
            isWaiting={live.isPressed}
            onPress={() => decide(false)}
          />
        </div>
      )}
    </LiveCard>
  );
}

const ICONS = {
  open: "info",
  running: undefined,
  done: "check",
  failed: "warning",
  unknown: "warning",
  declined: "close",
  expired: "clock",
} as const;

function Status(props: Pick<Proposal, "status"> & { strings: ProposalStrings }): JSX.Element {
  const { status, strings } = props;
  return <Note icon={ICONS[status]}>{strings[`${status}Proposal`]}</Note>;
}

export const screen = defineScreen({ View: Confirmation, css, strings });
