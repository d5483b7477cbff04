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
  /** The customer whom the shop's backend vouched for. */
  person?: string;
}

/** Whom a page has identified. */
export interface Customer {
  /** Unset until the server has said who that is, and empty once they are erased. */
  person?: string;
  /** Gets them a token, or else leaves the page a guest's. */
  renew(): Promise<void>;
}

export interface SessionStore {
  /** The storage key. */
  readonly key: string;
  /** Set by `identify`, and gone once another tab has signed them out. */
  customer?: Customer;
  /** The session, unless it is not that of the page's customer, or of a guest on a guest's page. */
  read(): Session;
  /** Changes the session, unless `read` hides it. */
  update(change: Session): void;
  /** The session, whoever it belongs to. */
  stored(): Session;
  replace(session: Session): void;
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

  const store: SessionStore = {
    key,

    stored() {
      withStorage((storage) => {
        session = { ...JSON.parse(storage.getItem(key) ?? "{}") };
      });
      return session;
    },

    read() {
      const { person } = store.stored();
      if (store.customer?.person && store.customer.person !== person) store.customer = undefined;
      return (store.customer ? store.customer.person : !person) ? session : {};
    },

    update(change) {
      if (store.read() === session) store.replace({ ...session, ...change });
    },

    replace(next) {
      session = next;
      withStorage((storage) =>
        session.token ? storage.setItem(key, JSON.stringify(session)) : storage.removeItem(key),
      );
    },
  };
  return store;
}

/** Differs from one visitor to the next. A customer's token may change, but they do not. */
export function holderOf(session: SessionStore): string | undefined {
  const { person, token } = session.read();
  return person ?? token;
}
