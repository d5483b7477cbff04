import type { ChatSnapshot } from "@askshelf/sdk";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const NEAR_END = 24;
const GAP_ABOVE_QUESTION = 16;

interface FollowScroll {
  scroller: RefObject<HTMLElement>;
  /** There is more below. */
  isAway: boolean;
  onScroll(): void;
  jumpToEnd(): void;
}

/** Keeps new text in view, unless the reader has scrolled up. */
export function useFollowScroll(snapshot: ChatSnapshot): FollowScroll {
  const scroller = useRef<HTMLElement>(null);
  const view = useRef({ following: true, top: 0 }).current;
  const [isAway, setAway] = useState(false);

  function onScroll(): void {
    const element = scroller.current;
    if (!element?.clientHeight) return;
    const { scrollTop, scrollHeight, clientHeight } = element;
    const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_END;
    if (atEnd || scrollTop < view.top) view.following = atEnd;
    view.top = scrollTop;
    setAway(!atEnd && !view.following);
  }

  function scrollTo(top: number): void {
    const element = scroller.current as HTMLElement;
    element.scrollTop = top;
    view.top = element.scrollTop;
    onScroll();
  }

  function jumpToEnd(): void {
    view.following = true;
    scrollTo(scroller.current?.scrollHeight ?? 0);
  }

  function follow(): void {
    const element = scroller.current;
    if (!element?.clientHeight) return;
    // The reader's scroll event may still be on its way.
    onScroll();
    const { messages, sending, reply } = snapshot;
    if (sending) jumpToEnd();
    else if (!messages.length) scrollTo(0);
    else if (view.following && !reply && messages.at(-1)?.cards.length) stopAtQuestion(element);
    else if (view.following) jumpToEnd();
  }

  /** Cards arrive all at once, and their end would push the answer itself out of view. */
  function stopAtQuestion(element: HTMLElement): void {
    const question = [...element.querySelectorAll<HTMLElement>(".shopper")].at(-1);
    view.following = false;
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

  return { scroller, isAway, onScroll, jumpToEnd };
}
