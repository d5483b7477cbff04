type Command = [method: string, argument?: unknown];

declare global {
  interface Window {
    askshelf?: Command[];
  }
}

/** Runs what the page has pushed to `window.askshelf`, and later pushes as they come. */
export function takeCommands(element: HTMLElement): void {
  // An element with that id is a global too.
  const queue = Array.isArray(window.askshelf) ? window.askshelf : [];
  const methods = element as unknown as Record<string, (argument: unknown) => unknown>;
  window.askshelf = queue;
  queue.push = (...commands) => {
    for (const [method, argument] of commands) methods[method]?.(argument);
    return 0;
  };
  queue.push(...queue.splice(0));
}
