import type { ShopDetails } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { Copyable, Notice, SERVER, Section } from "../../kit/index.ts";
import { Origins } from "../settings/origins.tsx";
import { t } from "./strings.ts";

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

interface Props {
  details: ShopDetails;
  onSaved(details: ShopDetails): void;
}

export function Install({ details, onSaved }: Props): VNode {
  const server = details.publicUrl ?? SERVER;
  const [latest] = details.installs;
  return (
    <>
      <Section title={t.paste} hint={t.pasteHint}>
        <Copyable
          text={`<script src="${server}/widget.js" data-shop="${details.id}" async></script>`}
        />
        {LOOPBACK.test(new URL(server).hostname) && <Notice tone="warning">{t.onlyHere}</Notice>}
        <ul class="setup-list">
          {t.places.map((place) => (
            <li key={place}>{place}</li>
          ))}
        </ul>
      </Section>
      <Section title={t.check} hint={t.checkHint}>
        <Notice tone={latest ? "success" : "info"}>
          {latest ? t.installed(latest.origin) : t.waiting}
        </Notice>
        <Origins details={details} onSaved={onSaved} />
      </Section>
    </>
  );
}
