import type { ShopDetails } from "@askshelf/sdk/staff";
import { Palette } from "lucide-preact";
import type { VNode } from "preact";
import {
  common,
  Form,
  LinkButton,
  Loaded,
  Section,
  staff,
  TextField,
  toast,
  useData,
  useFields,
  useShop,
} from "../../kit/index.ts";
import { Origins } from "./origins.tsx";
import { CurrencyField, LanguageField } from "./shop-fields.tsx";
import { t } from "./strings.ts";

export function General(): VNode {
  const shop = useShop().id;
  const data = useData((options) => staff.call("GET /shops/:shop", { shop }, options));
  return (
    <Loaded data={data}>
      {(details) => (
        <>
          <Section title={t.origins} hint={t.originsHint}>
            <Origins details={details} onSaved={data.set} />
          </Section>
          <Basics details={details} />
        </>
      )}
    </Loaded>
  );
}

function Basics({
  details: { id: shop, site, currency, locale },
}: {
  details: ShopDetails;
}): VNode {
  const [fields, bind] = useFields({ site, currency: currency ?? "", locale });

  async function save(): Promise<void> {
    const body = { ...fields, currency: fields.currency || null };
    await staff.call("PATCH /shops/:shop", { shop, body });
    toast(common.saved);
  }

  const look = (
    <LinkButton href="/setup/look" icon={Palette}>
      {t.look}
    </LinkButton>
  );
  return (
    <Section title={t.basics} hint={t.basicsHint} actions={look}>
      <Form onSubmit={save}>
        <div class="columns">
          <TextField label={t.site} hint={t.siteHint} type="url" required {...bind("site")} />
          <CurrencyField {...bind("currency")} />
          <LanguageField {...bind("locale")} />
        </div>
      </Form>
    </Section>
  );
}
