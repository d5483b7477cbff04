import type { ChatSnapshot } from "@askshelf/sdk";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const NEAR_END = 24;
const GAP_ABOVE_QUESTION = 16;

/** Following the end, resting at an answer whose cards run on below, or scrolled up. */
type Place = "end" | "cards" | "away";

interface FollowScroll {
  scroller: RefObject<HTMLElement>;
  /** The reader has left the end. */
  isAway: boolean;
  onScroll(): void;
  jumpToEnd(): void;
  /** Call it when something has grown while the snapshot stayed the same. */
  follow(): void;
  /** Call it before adding above: what is in view then stays in view. */
  keepPlace(): void;
}

/** Keeps new text in view, unless the reader has scrolled up. */
export function useFollowScroll(snapshot: ChatSnapshot): FollowScroll {
  const scroller = useRef<HTMLElement>(null);
  const view = useRef({ place: "end" as Place, top: 0 }).current;
  const [isAway, setAway] = useState(false);

  function onScroll(): void {
    const element = scroller.current;
    if (!element?.clientHeight) return;
    const { scrollTop, scrollHeight, clientHeight } = element;
    const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_END;
    if (atEnd) view.place = "end";
    else if (scrollTop < view.top) view.place = "away";
    view.top = scrollTop;
    setAway(view.place === "away");
  }

  function scrollTo(top: number): void {
    const element = scroller.current as HTMLElement;
    element.scrollTop = top;
    view.top = element.scrollTop;
    onScroll();
  }

  function jumpToEnd(): void {
    view.place = "end";
    scrollTo(scroller.current?.scrollHeight ?? 0);
  }

  function keepPlace(): void {
    const element = scroller.current as HTMLElement;
    const fromEnd = element.scrollHeight - element.scrollTop;
    requestAnimationFrame(() => scrollTo(element.scrollHeight - fromEnd));
  }

  function follow(): void {
    const element = scroller.current;
    if (!element?.clientHeight) return;
    // The reader's scroll event may still be on its way.
    onScroll();
    const { messages, sending, reply } = snapshot;
    const endsInCards = !reply && messages.at(-1)?.cards.length;
    if (sending) jumpToEnd();
    else if (!messages.length) scrollTo(0);
    else if (view.place === "away") return;
    else if (endsInCards) stopAtQuestion(element);
    else jumpToEnd();
  }

  /** Cards arrive all at once, and their end would push the answer itself out of view. */
  function stopAtQuestion(element: HTMLElement): void {
    const question = [...element.querySelectorAll<HTMLElement>(".shopper, .staff")].at(-1);
    view.place = "cards";
    scrollTo(Math.max(element.scrollTop, (question?.offsetTop ?? 0) - GAP_ABOVE_QUESTION));
  }

  const latestFollow = useRef(follow);
  latestFollow.current = follow;
  useLayoutEffect(follow, [snapshot]);

  // The view changes size when the panel or the keyboard opens, or the input grows.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => latestFollow.current());
    observer.observe(scroller.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  return { scroller, isAway, onScroll, jumpToEnd, follow, keepPlace };
}
