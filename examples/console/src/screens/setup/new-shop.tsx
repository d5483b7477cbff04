import type { VNode } from "preact";
import { useLocation } from "wouter-preact";
import {
  Form,
  locale,
  NotFound,
  Page,
  profile,
  refreshProfile,
  staff,
  TextField,
  useFields,
} from "../../kit/index.ts";
import { CONSOLE_PATH } from "../../kit/session.ts";
import { CurrencyField, LanguageField, withScheme } from "../settings/shop-fields.tsx";
import { t } from "./strings.ts";

export function NewShop(): VNode {
  const [, navigate] = useLocation();
  const [fields, bind] = useFields({
    name: "",
    address: "",
    id: "",
    currency: "",
    locale: locale.value,
  });
  const suggestedId = idFrom(fields.name) || idFrom(hostOf(fields.address)) || "shop";
  if (!profile.value?.mayAddShops) return <NotFound />;

  async function add(): Promise<void> {
    const { name, address, id, currency, locale } = fields;
    const site = withScheme(address);
    const body = { id: id || suggestedId, name, origins: [site], currency, locale };
    const shop = await staff.call("POST /shops", { body });
    await refreshProfile();
    navigate(`~${CONSOLE_PATH}/${shop.id}/setup/catalog`);
  }

  return (
    <Page title={t.newShop} hint={t.newShopHint}>
      <div class="card new-shop">
        <Form onSubmit={add} submit={t.create}>
          <TextField label={t.name} required maxLength={200} {...bind("name")} />
          <TextField
            label={t.address}
            hint={t.addressHint}
            placeholder="https://shop.example"
            inputMode="url"
            autocapitalize="none"
            required
            {...bind("address")}
          />
          <div class="columns">
            <CurrencyField required {...bind("currency")} />
            <LanguageField {...bind("locale")} />
          </div>
          <TextField
            label={t.id}
            hint={t.idHint}
            placeholder={suggestedId}
            pattern="[a-z0-9][a-z0-9_\-]{0,62}"
            autocapitalize="none"
            {...bind("id")}
          />
        </Form>
      </div>
    </Page>
  );
}

function hostOf(address: string): string {
  return address.replace(/^\s*(https?:\/\/)?(www\.)?/i, "").split(/[./:]/)[0] ?? "";
}

function idFrom(text: string): string {
  const plain = text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  return (plain.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, 40);
}
