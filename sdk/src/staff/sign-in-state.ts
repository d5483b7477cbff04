import type { KeyValueStorage } from "../session.ts";
import { createStore, type Store } from "../store.ts";

export interface SignInState {
  token?: string;
  /** The server refused the last token: it has expired or was revoked. */
  ended: boolean;
}

export interface SignInStore extends Store<SignInState> {
  /** With `keep`, the token outlives the page. */
  begin(token: string, keep: boolean): void;
  /** Forgets that token, but not one that has replaced it since, here or in another tab. */
  end(token: string | undefined, ended: boolean): void;
}

export function createSignInStore(
  key: string,
  given?: string,
  custom?: KeyValueStorage,
): SignInStore {
  function withStorage<T>(action: (storage: KeyValueStorage) => T): T | undefined {
    try {
      // Through `window`, because a Node process must not share one user among its clients.
      return action(custom ?? window.localStorage);
    } catch {
      return undefined;
    }
  }
  const stored = (): string | undefined =>
    withStorage((storage) => storage.getItem(key)) ?? undefined;
  const [store, update] = createStore<SignInState>({ token: given ?? stored(), ended: false });

  return {
    ...store,
    begin(token, keep) {
      if (keep) withStorage((storage) => storage.setItem(key, token));
      update({ token, ended: false });
    },
    end(token, ended) {
      if (stored() === token) withStorage((storage) => storage.removeItem(key));
      if (token && store.getSnapshot().token === token) update({ token: undefined, ended });
    },
  };
}
