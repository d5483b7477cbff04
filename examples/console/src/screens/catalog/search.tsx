import type { ExplainedResult } from "@askshelf/sdk/staff";
import { Search as SearchIcon, SearchX } from "lucide-preact";
import { Fragment, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSearchParams } from "wouter-preact";
import {
  Badge,
  Empty,
  formatNumber,
  LinkButton,
  Loaded,
  Section,
  staff,
  TextField,
  useData,
  useShop,
} from "../../kit/index.ts";
import { ProductLine } from "./product-line.tsx";
import { t } from "./strings.ts";

const TYPING_PAUSE_MS = 300;

export function Search(): VNode {
  const [parameters, setParameters] = useSearchParams();
  const q = parameters.get("q") ?? "";
  const [typed, setTyped] = useState(q);
  useEffect(() => setTyped((typed) => q && typed), [q]);
  useEffect(() => {
    const timer = setTimeout(
      () => setParameters(typed ? { q: typed } : {}, { replace: true }),
      TYPING_PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Section title={t.searchTitle} hint={t.searchHint}>
      <TextField
        label={t.query}
        hideLabel
        type="search"
        placeholder={t.query}
        maxLength={500}
        value={typed}
        onChange={setTyped}
      />
      {q.trim() ? (
        <Results q={q} />
      ) : (
        <Empty icon={SearchIcon} title={t.noQuery} hint={t.noQueryHint} />
      )}
    </Section>
  );
}

function Results({ q }: { q: string }): VNode {
  const shop = useShop().id;
  const data = useData(
    (options) => staff.call("GET /shops/:shop/search", { shop, query: { q } }, options),
    [q],
  );
  const empty = (
    <Empty icon={SearchX} title={t.noResults} hint={t.noResultsHint}>
      <LinkButton href="/catalog/synonyms">{t.synonyms}</LinkButton>
    </Empty>
  );
  return (
    <Loaded data={data} empty={empty} isEmpty={({ results }) => results.length === 0}>
      {({ results, services }) => (
        <>
          <ol class="search-results">
            {results.map((result) => (
              <li key={result.product.id}>
                <ProductLine product={result.product} />
                <div class="stack tight">
                  <Words words={result.words} />
                  <Reasons result={result} />
                </div>
              </li>
            ))}
          </ol>
          <small>{t.steps(services.embedding, services.rerank)}</small>
        </>
      )}
    </Loaded>
  );
}

function Words({ words }: Pick<ExplainedResult, "words">): VNode {
  return (
    <dl class="search-words">
      {words.map(({ word, matches }, place) => (
        <Fragment key={place}>
          <dt>{word}</dt>
          <dd class="row">
            {matches.length === 0 && <span class="muted">{t.notMatched}</span>}
            {matches.map(({ field, text, how }) => (
              <Badge key={field} tone={how === "same" ? "success" : "info"}>
                {t.fields[field]}
                {text !== word && ` · ${text}`}
                {t.how[how] && ` (${t.how[how]})`}
              </Badge>
            ))}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Reasons({ result }: { result: ExplainedResult }): VNode {
  const { named, synonym, keyword, vectorPlace, rerankScore, partial, product } = result;
  const score = (value: number): string => formatNumber(value, { maximumSignificantDigits: 3 });
  const steps = [
    keyword && t.keyword(keyword.place, score(keyword.score)),
    vectorPlace && t.vector(vectorPlace),
    rerankScore !== null && t.rerank(score(rerankScore)),
    product.soldOut && t.soldOutLast,
  ];
  return (
    <div class="row">
      {named && <Badge tone="success">{t.named}</Badge>}
      {synonym && <Badge tone="info">{t.bySynonym(synonym)}</Badge>}
      {partial && <Badge tone="warning">{t.partial}</Badge>}
      <small>{steps.filter(Boolean).join(" · ")}</small>
    </div>
  );
}
