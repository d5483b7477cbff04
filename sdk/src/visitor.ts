import { AskshelfError, isAskshelfError } from "./errors.ts";
import { getJson, type Requester } from "./http.ts";
import type { SessionStore } from "./session.ts";

interface Visitor {
  /** Sends the visitor's token, and starts a visitor when there is none or it has lapsed. */
  request: Requester;
  identify(identity: string | null): Promise<void>;
}

export function createVisitor(request: Requester, path: string, session: SessionStore): Visitor {
  let starting: Promise<string> | undefined;

  function start(identity?: string): Promise<string> {
    const attempt = getJson<{ token: string }>(request, path, { body: { identity } })
      .then(({ token }) => {
        // A late answer must not replace the visitor of a newer `identify`.
        if (starting === attempt) session.update({ token });
        return token;
      })
      .finally(() => {
        if (starting === attempt) starting = undefined;
      });
    starting = attempt;
    return attempt;
  }

  const currentToken = () => session.read().token ?? starting ?? start();

  return {
    async *request(path, options) {
      const sendWith = (token: string) =>
        request(path, {
          ...options,
          headers: { ...options?.headers, authorization: `Bearer ${token}` },
        });
      const token = await currentToken();
      try {
        yield* sendWith(token);
      } catch (error) {
        if (!isAskshelfError(error, "unauthorized")) throw error;
        if (session.read().token === token) session.clear();
        // A new visitor would have nothing to read or change.
        if (!options?.body || options.method) throw new AskshelfError("not_found", error.message);
        yield* sendWith(await currentToken());
      }
    },

    async identify(identity) {
      starting = undefined;
      session.clear();
      if (identity) await start(identity);
    },
  };
}
