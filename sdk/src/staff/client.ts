import type { InboxEvent, Product, StaffProfile } from "@askshelf/protocol";
import { isAskshelfError } from "../errors.ts";
import { readEvents } from "../event-stream.ts";
import {
  type Abortable,
  createRequester,
  getJson,
  type Requester,
  type RequestOptions,
  type Transport,
} from "../http.ts";
import type { KeyValueStorage } from "../session.ts";
import type { Store } from "../store.ts";
import type { StaffAnswer, StaffInput, StaffRoute } from "./routes.ts";
import { createSignInStore, type SignInState } from "./sign-in-state.ts";

export interface StaffClientOptions extends Transport {
  /** An API key or a session's token. It is never stored. Default: that of the last `signIn`. */
  token?: string;
  /** Keeps the token of `signIn`. Default: `localStorage`, else memory. */
  storage?: KeyValueStorage;
}

export interface CallOptions extends Abortable {
  /** Milliseconds to wait for an answer. Default: `idleTimeout`, or ten minutes with a `file`. */
  timeout?: number;
}

export interface StaffClient {
  /** Loses its token when the server refuses it. */
  readonly session: Store<SignInState>;
  signIn(username: string, password: string, options?: Abortable): Promise<StaffProfile>;
  /** Forgets the token at once, and then ends it on the server. */
  signOut(): Promise<void>;
  /** Goes on with another key or token, which is never stored. */
  setToken(token: string): void;
  /** Any staff route. A POST is tried once, and the others up to three times. */
  call<Route extends StaffRoute>(
    route: Route,
    input: StaffInput<Route>,
    options?: CallOptions,
  ): Promise<StaffAnswer<Route>>;
  searchProducts(shop: string, query: string, options?: Abortable): Promise<Product[]>;
  /** One connection to a shop's events. `createInbox` reconnects; this does not. */
  events(
    shop: string,
    options?: Abortable & { conversation?: string; lastEventId?: string },
  ): AsyncGenerator<[event: InboxEvent, id?: string]>;
}

interface Input {
  query?: object;
  body?: object;
  file?: Blob;
  [parameter: string]: unknown;
}

const UPLOAD_TIMEOUT_MS = 600_000;

export function createStaffClient(options: StaffClientOptions): StaffClient {
  const { token, storage, ...transport } = options;
  const session = createSignInStore(`askshelf-staff@${transport.server}`, token, storage);
  const anonymous = createRequester(transport);

  const signed = (request: Requester): Requester =>
    async function* (path, options) {
      const { token } = session.getSnapshot();
      const headers = { ...options?.headers, authorization: `Bearer ${token ?? ""}` };
      try {
        yield* request(`/staff${path}`, { ...options, headers });
      } catch (error) {
        if (isAskshelfError(error, "unauthorized")) session.end(token, true);
        throw error;
      }
    };

  const client: StaffClient = {
    session,

    async signIn(username, password, options) {
      const { token } = await getJson<{ token: string }>(anonymous, "/staff/login", {
        ...options,
        body: { username, password },
      });
      session.begin(token, true);
      return client.call("GET /me", {}, options);
    },

    async signOut() {
      const { token } = session.getSnapshot();
      if (!token) return;
      session.end(token, false);
      try {
        const headers = { authorization: `Bearer ${token}` };
        await getJson(anonymous, "/staff/logout", { body: {}, headers });
      } catch (error) {
        if (!isAskshelfError(error, "unauthorized")) throw error;
      }
    },

    setToken: (token) => session.begin(token, false),

    call(route, input, { signal, timeout } = {}) {
      const { query, body, file, ...parameters } = input as Input;
      const [method, pattern = ""] = route.split(" ");
      const path = pattern.replace(/:(\w+)/g, (_, name) =>
        encodeURIComponent(`${parameters[name]}`),
      );
      const request = createRequester({
        ...transport,
        ...(file && uploading(file, transport)),
        ...(timeout && { idleTimeout: timeout }),
      });
      if (route.endsWith(".csv")) {
        return readCsv(signed(request)(path + queryString(query), { signal })) as Promise<never>;
      }
      return getJson(signed(request), path + queryString(query), {
        method:
          method === "GET" || method === "POST" ? undefined : (method as RequestOptions["method"]),
        body: method === "POST" ? (body ?? {}) : body,
        headers: file && { "content-type": "application/octet-stream" },
        signal,
      });
    },

    async searchProducts(shop, q, options) {
      const path = `/shops/${encodeURIComponent(shop)}/search${queryString({ q })}`;
      return (await getJson<{ products: Product[] }>(anonymous, path, options)).products;
    },

    events(shop, { conversation, lastEventId = "0", signal } = {}) {
      const path = `/shops/${encodeURIComponent(shop)}/events${queryString({ conversation })}`;
      const headers = { "last-event-id": lastEventId };
      return readEvents<InboxEvent>(signed(anonymous), path, { headers, signal });
    },
  };
  return client;
}

/** Sends the file in place of a JSON body. */
function uploading(file: Blob, { fetch: customFetch }: Transport): Partial<Transport> {
  return {
    idleTimeout: UPLOAD_TIMEOUT_MS,
    fetch: (url, init) => (customFetch ?? fetch)(url, { ...init, body: file }),
  };
}

/** Decoding drops the byte order mark, without which Excel garbles Chinese. */
async function readCsv(text: AsyncIterable<string>): Promise<Blob> {
  const pieces = ["\ufeff"];
  for await (const piece of text) pieces.push(piece);
  return new Blob(pieces, { type: "text/csv" });
}

function queryString(query: object = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}
