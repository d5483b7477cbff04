/** The part of `localStorage` that the SDK uses. */
export interface KeyValueStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** What outlives a page load. */
export interface Session {
  token?: string;
  conversationId?: string;
}

export interface SessionStore {
  /** The storage key. */
  readonly key: string;
  read(): Session;
  update(change: Session): void;
  clear(): void;
}

/** Reads storage each time, so that tabs agree. Once storage throws, memory takes its place. */
export function createSessionStore(key: string, custom?: KeyValueStorage): SessionStore {
  let session: Session = {};
  let usable = true;

  function withStorage(action: (storage: KeyValueStorage) => void): void {
    try {
      // Through `window`, because a Node process must not share one visitor among its clients.
      if (usable) action(custom ?? window.localStorage);
    } catch (error) {
      if (error instanceof SyntaxError) session = {};
      else usable = false;
    }
  }

  function read(): Session {
    withStorage((storage) => {
      session = { ...JSON.parse(storage.getItem(key) ?? "{}") };
    });
    return session;
  }

  function update(change: Session): void {
    session = { ...read(), ...change };
    withStorage((storage) =>
      session.token ? storage.setItem(key, JSON.stringify(session)) : storage.removeItem(key),
    );
  }

  return {
    key,
    read,
    update,
    clear: () => update({ token: undefined, conversationId: undefined }),
  };
}
