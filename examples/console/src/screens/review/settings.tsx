import type { Evaluator, RuleName } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Checkbox,
  common,
  Form,
  formatNumber,
  Loaded,
  Notice,
  Section,
  staff,
  TextField,
  toast,
  useData,
  useShop,
} from "../../kit/index.ts";
import { Phrases } from "./phrases.tsx";
import { reasonNames, ruleMeanings } from "./reason-strings.ts";
import { t } from "./strings.ts";

export function Settings(): VNode {
  const shop = useShop().id;
  const data = useData((options) => staff.call("GET /shops/:shop/evaluator", { shop }, options));
  return <Loaded data={data}>{(saved) => <SettingsForm saved={saved} />}</Loaded>;
}

function SettingsForm({ saved }: { saved: Evaluator }): VNode {
  const shop = useShop().id;
  const [percent, setPercent] = useState(`${saved.judgePercent}`);
  const [tokens, setTokens] = useState(`${saved.judgeDailyTokens}`);
  const [rulesOff, setRulesOff] = useState(saved.rulesOff);
  const [phrases, setPhrases] = useState(saved.phrases);

  async function save(): Promise<void> {
    const body = {
      judgePercent: Number(percent),
      judgeDailyTokens: Number(tokens),
      rulesOff,
      phrases,
    };
    await staff.call("PUT /shops/:shop/evaluator", { shop, body });
    toast(common.saved);
  }

  return (
    <Form onSubmit={save}>
      <Section title={t.judge} hint={t.judgeHint}>
        {saved.judgeModel ? (
          <p>{t.judgeStatus(saved.judgeModel, formatNumber(saved.judgeTokensToday))}</p>
        ) : (
          <Notice>{t.noJudge}</Notice>
        )}
        <div class="columns">
          <TextField
            label={t.percent}
            hint={t.percentHint}
            type="number"
            required
            min={0}
            max={100}
            value={percent}
            onChange={setPercent}
          />
          <TextField
            label={t.dailyTokens}
            hint={t.dailyTokensHint}
            type="number"
            required
            min={0}
            max={2_000_000_000}
            value={tokens}
            onChange={setTokens}
          />
        </div>
      </Section>
      <Section title={t.rules} hint={t.rulesHint}>
        <div class="columns review-rules">
          {(Object.keys(ruleMeanings) as RuleName[]).map((rule) => (
            <Checkbox
              key={rule}
              label={reasonNames[rule]}
              hint={ruleMeanings[rule]}
              value={!rulesOff.includes(rule)}
              onChange={(isOn) =>
                setRulesOff(isOn ? rulesOff.filter((other) => other !== rule) : [...rulesOff, rule])
              }
            />
          ))}
        </div>
      </Section>
      <Phrases phrases={phrases} onChange={setPhrases} />
    </Form>
  );
}
