export interface Store<Snapshot> {
  getSnapshot(): Snapshot;
  /** Calls the listener now and after each change. Returns the function that unsubscribes. */
  subscribe(listener: (snapshot: Snapshot) => void): () => void;
}

export function createStore<Snapshot>(
  snapshot: Snapshot,
): [store: Store<Snapshot>, update: (change: Partial<Snapshot>) => void] {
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
