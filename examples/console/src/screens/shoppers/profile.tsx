import type { ProfileFact, ShopperDetails } from "@askshelf/sdk/staff";
import { NotebookPen } from "lucide-preact";
import type { VNode } from "preact";
import { Link } from "wouter-preact";
import { Badge, Copyable, Empty, Notice, Section, TimeAgo } from "../../kit/index.ts";
import { t } from "./strings.ts";

const FOR_SAFETY: ProfileFact["kind"][] = ["allergy", "pregnancy", "medicine", "condition"];

export function Profile({ profile }: Pick<ShopperDetails, "profile">): VNode {
  return (
    <Section title={t.profile} hint={t.profileHint}>
      {profile ? <FactList facts={profile.facts} /> : <Damaged />}
    </Section>
  );
}

function FactList({ facts }: { facts: ProfileFact[] }): VNode {
  if (facts.length === 0) {
    return <Empty icon={NotebookPen} title={t.noFacts} hint={t.noFactsHint} />;
  }
  return (
    <ul class="profile-facts">
      {facts.map(({ id, kind, subject, quote, saidAt, conversationId }) => (
        <li key={id}>
          <span class="row">
            <Badge tone={FOR_SAFETY.includes(kind) ? "warning" : "neutral"}>{t.facts[kind]}</Badge>
            <strong>{subject}</strong>
          </span>
          <blockquote class="user-text">{quote}</blockquote>
          <small>
            <TimeAgo time={saidAt} /> ·{" "}
            <Link href={`/conversations/${conversationId}`}>{t.source}</Link>
          </small>
        </li>
      ))}
    </ul>
  );
}

function Damaged(): VNode {
  return (
    <>
      <Notice tone="danger">
        <strong>{t.damaged}</strong> {t.damagedHint}
      </Notice>
      <Copyable text="askshelf profiles repair" />
    </>
  );
}
