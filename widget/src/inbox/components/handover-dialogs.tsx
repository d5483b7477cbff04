import type { JSX } from "preact";
import { Dialog } from "./dialog.tsx";
import { useDesk, useLoaded, useStrings } from "./hooks.ts";
import { Avatar, Button, Loading, Problem } from "./parts.tsx";

export function TransferDialog(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { client, inbox, shop, profile } = desk;
  const { value, problem, reload } = useLoaded(() =>
    client.call("GET /shops/:shop/colleagues", { shop: shop.id }),
  );
  const others = value?.colleagues.filter(({ id }) => id !== profile.user.id);

  function transfer(userId: string): void {
    desk.show();
    void desk.attempt(inbox.transfer(userId));
  }

  return (
    <Dialog title={t.transferTo}>
      {problem ? <Problem code={problem} retry={reload} /> : !others && <Loading />}
      {others?.length === 0 && <p class="muted">{t.noColleagues}</p>}
      <ul class="choices">
        {others?.map(({ id, name }) => (
          <li key={id}>
            <button type="button" class="choice person" onClick={() => transfer(id)}>
              <Avatar id={id} name={name} />
              {name}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function EndDialog(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();

  function end(): void {
    desk.show();
    void desk.attempt(desk.inbox.release());
  }

  return (
    <Dialog title={t.endTitle}>
      <p>{t.endLead}</p>
      <div class="dialog-actions">
        <Button onClick={() => desk.show()}>{t.cancel}</Button>
        <Button class="button primary" onClick={end}>
          {t.end}
        </Button>
      </div>
    </Dialog>
  );
}
