import { createClient } from "@askshelf/sdk";
import type { ShopDetails } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { locale, Notice, SERVER, Section, useData, Widget } from "../../kit/index.ts";
import { t } from "./strings.ts";

export function TryIt({ details, next }: { details: ShopDetails; next: VNode }): VNode {
  const info = useData((options) =>
    createClient({ server: SERVER, shop: details.id }).getShop(options),
  );
  return (
    <div class="setup-beside">
      <Section title={t.steps.try} hint={t.tryHint}>
        {details.products === 0 && <Notice tone="warning">{t.noProducts}</Notice>}
        <ul class="setup-list">
          {t.tryIdeas.map((idea) => (
            <li key={idea}>{idea}</li>
          ))}
        </ul>
        {info.value?.offline && <Notice>{t.offline}</Notice>}
        <div class="row">{next}</div>
      </Section>
      <div class="setup-chat">
        <Widget mode="inline" lang={locale.value} />
      </div>
    </div>
  );
}
