import type { JSX } from "preact";
import type { Edition } from "../editions/index.ts";
import { customers } from "../orders/customers.ts";

/** static/account.js shows the part that applies. */
export function AccountBar({ edition: { words } }: { edition: Edition }): JSX.Element {
  return (
    <div class="account">
      <button type="button" data-sign-in data-when="out">
        {words.signIn}
      </button>
      <strong data-name data-when="in" hidden />
      <button type="button" data-ask={words.orderQuestion} data-when="in" hidden>
        {words.orderQuestion}
      </button>
      <button type="button" data-sign-out data-when="in" hidden>
        {words.signOut}
      </button>
    </div>
  );
}

export function SignInDialog({ edition }: { edition: Edition }): JSX.Element {
  const { words, locale, shopId } = edition;
  return (
    <dialog
      class="sign-in"
      aria-labelledby="sign-in-title"
      data-shop-id={shopId}
      data-failure={words.signInFailed}
    >
      <form method="dialog">
        <h2 id="sign-in-title">{words.signIn}</h2>
        <p>{words.signInText}</p>
        {customers.map(({ id, name, about }) => (
          <button key={id} type="submit" class="customer" value={id}>
            <strong>{name[locale]}</strong>
            {about[locale]}
          </button>
        ))}
        <button type="submit" class="button quiet" value="">
          {words.notNow}
        </button>
      </form>
    </dialog>
  );
}
