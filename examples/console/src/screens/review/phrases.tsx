import type { PhraseRule } from "@askshelf/sdk/staff";
import { Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button, common, Section, Select, TextField } from "../../kit/index.ts";
import { t } from "./strings.ts";

const MOST_PHRASES = 50;
const TYPES = ["must_not_say", "must_say"] as const;

interface Props {
  phrases: PhraseRule[];
  onChange(phrases: PhraseRule[]): void;
}

export function Phrases({ phrases, onChange }: Props): VNode {
  return (
    <Section title={t.phrases} hint={t.phrasesHint}>
      {phrases.length === 0 && <p class="muted">{t.noPhrases}</p>}
      {phrases.map((rule, place) => {
        const change = (part: Partial<PhraseRule>): void =>
          onChange(phrases.with(place, { ...rule, ...part }));
        return (
          <fieldset key={place} class="review-phrase" aria-label={t.phraseNumber(place + 1)}>
            <Select
              label={t.phraseType}
              value={rule.type}
              onChange={(type) => change({ type })}
              options={TYPES.map((type) => [type, t.phraseTypes[type]])}
            />
            <TextField
              label={t.phrase}
              required
              pattern=".*\S.*"
              maxLength={200}
              value={rule.phrase}
              onChange={(phrase) => change({ phrase })}
            />
            <TextField
              label={t.when}
              placeholder={t.always}
              maxLength={200}
              value={rule.when ?? ""}
              onChange={(when) => change({ when })}
            />
            <Button
              variant="quiet"
              icon={Trash2}
              aria-label={common.remove}
              onClick={() => onChange(phrases.toSpliced(place, 1))}
            />
          </fieldset>
        );
      })}
      <div class="row">
        <Button
          icon={Plus}
          disabled={phrases.length >= MOST_PHRASES}
          onClick={() => onChange([...phrases, { type: "must_not_say", phrase: "" }])}
        >
          {t.addPhrase}
        </Button>
      </div>
    </Section>
  );
}
