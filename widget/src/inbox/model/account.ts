import type { IdentitySource } from "@askshelf/sdk";
import {
  type AskshelfError,
  createStaffClient,
  type StaffClient,
  type StaffProfile,
} from "@askshelf/sdk/staff";
import { signal } from "@preact/signals-core";

export type AccountState =
  | { step: "loading" }
  | { step: "signed-out"; ended: boolean }
  | { step: "failed"; code: string }
  | { step: "signed-in"; profile: StaffProfile };

/** Who uses the inbox: someone who signed in, or whom the back office handed a token for. */
export class Account {
  readonly client: StaffClient;
  readonly state = signal<AccountState>({ step: "loading" });
  /** Gives the back office's next token. */
  #renew?: Exclude<IdentitySource, string>;
  #isFetchingToken = false;

  constructor(server: string) {
    this.client = createStaffClient({ server });
  }

  /** Returns the function that stops it. */
  start(): () => void {
    return this.client.session.subscribe(() => void this.load());
  }

  async identify(source: IdentitySource | null): Promise<void> {
    this.#renew = typeof source === "function" ? source : undefined;
    if (!source) return this.client.signOut();
    if (typeof source === "string") return this.client.setToken(source);

    this.#isFetchingToken = true;
    this.state.value = { step: "loading" };
    try {
      const token = await source();
      if (token) this.client.setToken(token);
    } finally {
      this.#isFetchingToken = false;
      void this.load();
    }
  }

  async load(): Promise<void> {
    if (this.#isFetchingToken) return;
    const { session } = this.client;
    const { token, ended } = session.getSnapshot();
    if (!token) {
      // Only a token that had worked is renewed, so that a bad one cannot start a loop.
      const renew = ended && this.state.peek().step === "signed-in" && this.#renew;
      if (renew) return this.identify(renew).catch(console.warn);
      this.state.value = { step: "signed-out", ended };
      return;
    }

    this.state.value = { step: "loading" };
    const state = await this.client.call("GET /me", {}).then(
      (profile): AccountState => ({ step: "signed-in", profile }),
      ({ code }: AskshelfError): AccountState => ({ step: "failed", code }),
    );
    if (session.getSnapshot().token === token) this.state.value = state;
  }
}
