import { AskshelfError, isAskshelfError } from "./errors.ts";
import { getJson, type Requester } from "./http.ts";
import { holderOf, type SessionStore } from "./session.ts";

/** Sends the visitor's token, and gets a new one when there is none or it has lapsed. */
export function asVisitor(request: Requester, path: string, session: SessionStore): Requester {
  let starting: Promise<void> | undefined;

  async function startAnonymous(): Promise<void> {
    try {
      const { token } = await getJson<{ token: string }>(request, path, { body: {} });
      // A late answer must not replace someone who has signed in since.
      if (!session.read().token && !session.customer) session.replace({ token });
    } finally {
      starting = undefined;
    }
  }

  return async function* (path, options) {
    for (let isRetry = false; ; isRetry = true) {
      if (!session.read().token) await session.customer?.renew();
      if (!session.read().token) {
        starting ??= startAnonymous();
        await starting;
      }
      const { token } = session.read();
      const holder = holderOf(session);
      const headers = { ...options?.headers, authorization: `Bearer ${token}` };
      try {
        for await (const piece of request(path, { ...options, headers })) {
          // What arrives after a change of visitor is not for the next one's eyes.
          if (holderOf(session) !== holder) throw gone();
          yield piece;
        }
        return;
      } catch (error) {
        if (isRetry || !isAskshelfError(error, "unauthorized")) throw error;
        if (session.read().token === token) {
          await (session.customer?.renew() ?? session.replace({}));
        }
        // A new visitor would have nothing to read or change.
        if (holderOf(session) !== holder && (!options?.body || options.method)) throw gone();
      }
    }
  };
}

const gone = () => new AskshelfError("not_found", "The visitor has gone.");

/** A customer may be known from another device before this one has a token. */
export const hasVisitor = ({ session }: { session: SessionStore }): unknown =>
  session.read().token || session.customer;
