export interface Store<Snapshot> {
  getSnapshot(): Snapshot;
  /** Calls the listener now and after each change. Returns the function that unsubscribes. */
  subscribe(listener: (snapshot: Snapshot) => void): () => void;
}

export type Update<Snapshot> = (change: Partial<Snapshot>) => void;

export function createStore<Snapshot>(
  snapshot: Snapshot,
): [store: Store<Snapshot>, update: Update<Snapshot>] {
  const listeners = new Set<(snapshot: Snapshot) => void>();
  const store: Store<Snapshot> = {
    getSnapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      listener(snapshot);
      return () => void listeners.delete(listener);
    },
  };
  function update(change: Partial<Snapshot>): void {
    snapshot = { ...snapshot, ...change };
    for (const listener of listeners) listener(snapshot);
  }
  return [store, update];
}

export async function until<Snapshot>(
  store: Store<Snapshot>,
  holds: (snapshot: Snapshot) => boolean,
): Promise<void> {
  let unsubscribe: (() => void) | undefined;
  await new Promise<void>((resolve) => {
    unsubscribe = store.subscribe((snapshot) => holds(snapshot) && resolve());
  });
  unsubscribe?.();
}
