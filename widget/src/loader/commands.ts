type Command = [method: string, argument?: unknown];

declare global {
  interface Window {
    askshelf?: Command[];
  }
}

/** Calls `announce`, then runs what the page has pushed to `window.askshelf`, and later pushes. */
export function takeCommands(element: HTMLElement, announce: () => void): void {
  // An element with that id is a global too.
  const queue = Array.isArray(window.askshelf) ? window.askshelf : [];
  const methods = element as unknown as Record<string, (argument: unknown) => unknown>;
  window.askshelf = queue;
  // What a listener pushes now joins the end of the queue.
  announce();
  queue.push = (...commands) => {
    for (const [method, argument] of commands) methods[method]?.(argument);
    return 0;
  };
  queue.push(...queue.splice(0));
}
