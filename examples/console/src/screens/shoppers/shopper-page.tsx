import { isAskshelfError, type ShopperDetails } from "@askshelf/sdk/staff";
import { Download, Trash2, UserX } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "wouter-preact";
import {
  Button,
  confirm,
  Empty,
  Facts,
  formatTime,
  Loaded,
  may,
  Page,
  Section,
  saveFile,
  staff,
  toast,
  useData,
  useShop,
} from "../../kit/index.ts";
import { ConversationTable } from "../conversations/conversation-table.tsx";
import { KindBadge, nameOf, textOf } from "./labels.tsx";
import { Profile } from "./profile.tsx";
import { t } from "./strings.ts";

export function ShopperPage({ id }: { id: string }): VNode {
  const shop = useShop();
  const data = useData(
    (options) => staff.call("GET /shops/:shop/shoppers/:id", { shop: shop.id, id }, options),
    [id],
  );
  const isOwner = may(shop, "owner");

  return (
    <Page
      title={data.value ? nameOf(data.value) : t.shopper}
      hint={data.value && <KindBadge kind={data.value.kind} />}
      back={{ href: "/shoppers", label: t.title }}
      actions={isOwner && data.value && <OwnersActions shopper={data.value} />}
    >
      {isAskshelfError(data.error, "not_found") ? (
        <div class="card">
          <Empty icon={UserX} title={t.gone} hint={t.goneHint} />
        </div>
      ) : (
        <Loaded data={data}>
          {(shopper) => (
            <>
              <div class="columns shopper-columns">
                <Section title={t.identity}>
                  <Facts items={identityOf(shopper)} />
                  {!isOwner && <small>{t.ownerOnly}</small>}
                </Section>
                <Profile profile={shopper.profile} />
              </div>
              <Section title={t.conversations}>
                <ConversationTable
                  query={{ shopper: id }}
                  empty={<Empty title={t.noConversations} />}
                />
              </Section>
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}

function identityOf({
  identity,
  contact,
  firstSeenAt,
  lastActiveAt,
}: ShopperDetails): [string, string][] {
  const claims = Object.entries(identity?.claims ?? {}).filter(([name]) => name !== "name");
  const items = [
    [t.who, identity ? t.issuers[identity.issuer] : t.signIns.false],
    [t.subject, identity?.subject],
    ...claims.map(([name, claim]) => [name, textOf(claim)]),
    [t.contact, contact],
    [t.firstSeen, formatTime(firstSeenAt)],
    [t.lastActive, lastActiveAt && formatTime(lastActiveAt)],
  ];
  return items.filter((item): item is [string, string] => Boolean(item[1]));
}

function OwnersActions({ shopper }: { shopper: ShopperDetails }): VNode {
  const path = { shop: useShop().id, id: shopper.id };
  const [, navigate] = useLocation();

  async function exportData(): Promise<void> {
    const data = await staff.call("GET /shops/:shop/shoppers/:id/export", path);
    const json = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
    saveFile(`shopper-${shopper.id}.json`, json);
  }

  async function erase(): Promise<void> {
    const isSure = await confirm({
      title: t.eraseTitle(nameOf(shopper)),
      text: t.eraseText(shopper.conversations),
      action: t.eraseAction,
      danger: true,
    });
    if (!isSure) return;
    await staff.call("DELETE /shops/:shop/shoppers/:id", path);
    toast(t.erased);
    navigate("/shoppers", { replace: true });
  }

  return (
    <>
      <Button icon={Download} onClick={exportData}>
        {t.export}
      </Button>
      <Button icon={Trash2} onClick={erase}>
        {t.erase}
      </Button>
    </>
  );
}
