import type { ConversationDetails, Message } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { webAddress } from "../../text/web-address.ts";
import { fill } from "../text/format.ts";
import { ShopperCases } from "./cases/shopper-cases.tsx";
import { useDesk, useStrings } from "./hooks.ts";
import { IconButton, Section } from "./parts.tsx";
import { ProductCard } from "./product.tsx";

const SAFETY_FACTS = ["allergy", "pregnancy", "medicine", "condition"];

type Fact = ConversationDetails["facts"][number];

interface Props {
  details: ConversationDetails;
  messages: Message[];
}

export function Details({ details, messages }: Props): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { brief, facts, contact, page, rating } = details;
  const cards = new Map(messages.flatMap(({ cards }) => cards).map((card) => [card.id, card]));
  const health = facts.filter(({ kind }) => SAFETY_FACTS.includes(kind));
  const others = facts.filter((fact) => !health.includes(fact));
  const showFact = (fact: Fact): JSX.Element => <FactLine key={fact.id} {...fact} />;
  const close = (): void => {
    desk.showsDetails.value = false;
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too
    <section class="details" aria-label={t.details} tabIndex={0}>
      <div class="details-header">
        <span class="narrow-only">
          <IconButton icon="back" label={t.back} onClick={() => desk.open()} />
        </span>
        <h2>{t.details}</h2>
        <IconButton icon="close" label={t.close} onClick={close} />
      </div>
      {/* First, since a case and its history can fill the whole panel. */}
      {health.length + brief.health.length > 0 && (
        <Section title={t.health}>
          {health.map(showFact)}
          {brief.health.map((quote) => (
            <blockquote>{quote}</blockquote>
          ))}
        </Section>
      )}
      <ShopperCases />
      <Section title={t.identity}>
        <Shopper details={details} />
      </Section>
      {contact && (
        <Section title={t.contact}>
          <p class="contact">{contact}</p>
        </Section>
      )}
      <Quotes title={t.openQuestions} quotes={brief.open} />
      <Quotes title={t.wants} quotes={brief.wants} />
      {others.length > 0 && <Section title={t.profile}>{others.map(showFact)}</Section>}
      {(page?.url || page?.title) && (
        <Section title={t.page}>
          <p>{page.title}</p>
          <p class="muted small">
            {webAddress(page.url) ? (
              <a href={page.url} target="_blank" rel="noreferrer">
                {page.url}
              </a>
            ) : (
              page.url
            )}
          </p>
        </Section>
      )}
      {rating && (
        <Section title={t.rating}>
          <p class="stars" role="img" aria-label={fill(t.outOfFive, rating.score)}>
            {"★".repeat(rating.score).padEnd(5, "☆")}
          </p>
          {rating.comment && <blockquote>{rating.comment}</blockquote>}
        </Section>
      )}
      {cards.size > 0 && (
        <Section title={t.cardsSeen}>
          {[...cards.values()].reverse().map((card) => (
            <ProductCard key={card.id} card={card} />
          ))}
        </Section>
      )}
    </section>
  );
}

function FactLine({ kind, subject, quote }: Fact): JSX.Element {
  const t = useStrings();
  return (
    <div class="fact">
      <p>
        <span class={SAFETY_FACTS.includes(kind) ? "tag missed" : "tag"}>{t.facts[kind]}</span>{" "}
        <b>{subject}</b>
      </p>
      <blockquote>{quote}</blockquote>
    </div>
  );
}

function Shopper({ details: { identity, locale } }: Pick<Props, "details">): JSX.Element {
  const t = useStrings();
  if (!identity) return <p>{`${t.anonymous} · ${t.writesIn[locale]}`}</p>;
  const claims = [[t.customerId, identity.subject], ...Object.entries(identity.claims)];
  return (
    <>
      <dl>
        {claims.map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{typeof value === "string" ? value : JSON.stringify(value)}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">{t.writesIn[locale]}</p>
    </>
  );
}

function Quotes({ title, quotes }: { title: string; quotes: string[] }): JSX.Element | null {
  if (quotes.length === 0) return null;
  return (
    <Section title={title}>
      {quotes.map((quote) => (
        <blockquote>{quote}</blockquote>
      ))}
    </Section>
  );
}
