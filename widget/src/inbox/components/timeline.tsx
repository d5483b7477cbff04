import type {
  ConversationDetails,
  Message,
  OpenConversation,
  StaffNote,
} from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MessageEntry, NoteEntry, OutgoingEntry } from "./entries.tsx";
import { useDesk, useStrings } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { Button } from "./parts.tsx";

const NEAR_END_PX = 60;

interface Props {
  open: OpenConversation;
  details: ConversationDetails;
}

export function Timeline({ open, details }: Props): JSX.Element {
  const t = useStrings();
  const { outbox } = useDesk().inbox.getSnapshot();
  const unsent = outbox.filter(({ conversationId }) => conversationId === open.id);
  const scroller = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const [isAway, setAway] = useState(false);
  const isAnswering = open.messages.some(({ status }) => status === "answering");

  const toEnd = (): void => scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  useLayoutEffect(() => {
    const box = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => follows.current && toEnd());
    for (const element of [box, ...box.children]) observer.observe(element);
    toEnd();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (unsent.length > 0) toEnd();
  }, [unsent.length]);

  const lastTop = useRef(0);
  function onScroll({ currentTarget: box }: JSX.TargetedEvent<HTMLElement>): void {
    // Growing content also leaves the end behind, but only the reader moves up.
    if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX) follows.current = true;
    else if (box.scrollTop < lastTop.current) follows.current = false;
    lastTop.current = box.scrollTop;
    setAway(!follows.current);
  }

  return (
    <div class="timeline">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
      <div ref={scroller} role="log" aria-label={t.messages} tabIndex={0} onScroll={onScroll}>
        <div class="entries">
          {interleave(open.messages, details.notes).map((entry) =>
            "role" in entry ? (
              <MessageEntry key={entry.id} message={entry} details={details} />
            ) : (
              <NoteEntry key={entry.id} note={entry} />
            ),
          )}
          {unsent.map((item) => (
            <OutgoingEntry key={item.id} item={item} />
          ))}
        </div>
      </div>
      {isAway && (
        <Button class="button jump" onClick={toEnd}>
          <Icon name="down" />
          {t.newMessages}
        </Button>
      )}
      <p class="activity">{open.shopperTyping ? t.typing : isAnswering && t.answering}</p>
    </div>
  );
}

/** Messages keep their own order, whatever their times say, and notes go between them by time. */
function interleave(messages: Message[], notes: StaffNote[]): (Message | StaffNote)[] {
  const left = [...notes];
  const entries = messages.flatMap((message) => {
    const isLater = (note: StaffNote) => Date.parse(note.createdAt) > Date.parse(message.createdAt);
    const end = left.findIndex(isLater);
    return [...left.splice(0, end < 0 ? left.length : end), message];
  });
  return [...entries, ...left];
}
