import type { CaseTopic, Rehearsal, RehearsalResult, Workflow } from "@askshelf/sdk/staff";
import { Clock, Repeat, RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  Badge,
  Button,
  Checkbox,
  describeError,
  Form,
  Notice,
  Select,
  staff,
  TextArea,
  TextField,
  useData,
  useFields,
  useSettled,
  useShop,
} from "../../../kit/index.ts";
import { useEditor } from "../editor/context.ts";
import type { Check } from "../editor/use-check.ts";
import { MapField } from "../panel/inputs.tsx";
import { Group } from "../panel/parts.tsx";
import { t as panel } from "../panel/strings.ts";
import { say } from "../words.ts";
import { describeEvent } from "./describe-event.ts";
import { t } from "./strings.ts";

type Step = NonNullable<Rehearsal["steps"]>[number];

interface Props {
  yaml: string;
  check: Check;
  onResult(result?: RehearsalResult): void;
}

/** The claims that its conditions ask about, for the user to fill in. */
function claimsOf({ transitions }: Workflow): Record<string, unknown> {
  const names = transitions.flatMap(({ when }) => when.map(({ claim }) => claim));
  return Object.fromEntries(
    names.filter((name) => typeof name === "string").map((name) => [name, ""]),
  );
}

export function TryIt({ yaml, check, onResult }: Props): VNode {
  const shop = useShop().id;
  const { workflow, registry } = useEditor();
  const [{ topic, reference, isSignedIn, claims }, bind] = useFields({
    topic: "payment" as CaseTopic,
    reference: "",
    isSignedIn: false,
    claims: claimsOf(workflow),
  });
  const [steps, setSteps] = useState<Step[]>([]);
  const facts = useSettled(
    JSON.stringify({
      topic,
      reference: reference || undefined,
      claims: isSignedIn ? claims : undefined,
    }),
  );
  const isFaulty = check.faults.length > 0;
  const data = useData(
    async (options) => {
      if (isFaulty) return undefined;
      const body = { ...JSON.parse(facts), yaml, steps };
      return staff.call("POST /shops/:shop/rehearsals", { shop, body }, options);
    },
    [yaml, facts, steps, isFaulty],
  );

  // The last answer stays in view while the next is on its way.
  const [result, setResult] = useState<RehearsalResult>();
  useEffect(() => {
    if (data.loading) return;
    setResult(data.value);
    onResult(data.value);
  }, [data.loading, data.value]);

  function take(step: Step): void {
    if (!data.loading) setSteps([...steps, step]);
  }

  return (
    <section class="card flow-panel" aria-label={t.title}>
      <div>
        <h2>{t.title}</h2>
        <small>{t.hint}</small>
      </div>
      <div class="columns" style={{ "--column": "130px" }}>
        <Select
          label={t.topic}
          options={Object.entries(panel.topics) as [CaseTopic, string][]}
          {...bind("topic")}
        />
        <TextField label={t.reference} maxLength={100} {...bind("reference")} />
      </div>
      <Checkbox label={t.signedIn} {...bind("isSignedIn")} />
      {isSignedIn && <MapField label={t.claims} {...bind("claims")} />}
      {isFaulty && <Notice tone="warning">{t.fixFirst}</Notice>}
      {Boolean(data.error) && <Notice tone="danger">{describeError(data.error)}</Notice>}
      <Group title={t.now}>
        {result && (
          <>
            <p class="row" role="status">
              <strong>{say(workflow.states[result.state]?.label)}</strong>
              {result.team && <Badge tone="info">{t.team(result.team)}</Badge>}
              {result.closed && <Badge>{t.closed}</Badge>}
            </p>
            <NextSteps result={result} onStep={take} />
          </>
        )}
        <div class="row">
          <Button
            small
            variant="quiet"
            icon={Undo2}
            disabled={!steps.length}
            onClick={() => setSteps(steps.slice(0, -1))}
          >
            {t.back}
          </Button>
          <Button
            small
            variant="quiet"
            icon={RotateCcw}
            disabled={!steps.length}
            onClick={() => setSteps([])}
          >
            {t.restart}
          </Button>
        </div>
      </Group>
      {result && (
        <Group title={t.history}>
          <ol class="flow-history">
            {result.events.map((event) => (
              <li key={event.seq}>{describeEvent(event, workflow, registry)}</li>
            ))}
          </ol>
        </Group>
      )}
    </section>
  );
}

function NextSteps({
  result,
  onStep,
}: {
  result: RehearsalResult;
  onStep(step: Step): void;
}): VNode {
  const {
    choices,
    timeout,
    closed,
    pending: [pending],
  } = result;
  return (
    <>
      {pending && <PendingAction name={pending.tool ?? pending.action} onStep={onStep} />}
      <div class="row flow-steps">
        {choices.map(({ trigger, label, by }) => (
          <Button
            key={`${by} ${trigger}`}
            small
            onClick={() => onStep({ type: "trigger", trigger, by })}
          >
            {t.choice(t.actors[by], say(label))}
          </Button>
        ))}
        {timeout && (
          <Button small icon={Clock} onClick={() => onStep({ type: "timeout" })}>
            {t.wait(timeout)}
          </Button>
        )}
        {!closed && (
          <Button small icon={Repeat} onClick={() => onStep({ type: "repeat" })}>
            {t.repeat}
          </Button>
        )}
      </div>
    </>
  );
}

function PendingAction({ name, onStep }: { name: string; onStep(step: Step): void }): VNode {
  const [json, setJson] = useState("{}");

  function succeed(): void {
    try {
      onStep({ type: "action_done", result: JSON.parse(json) });
    } catch {
      throw new Error(t.notJson);
    }
  }

  return (
    <Form
      onSubmit={succeed}
      submit={t.succeeds}
      actions={<Button onClick={() => onStep({ type: "action_failed" })}>{t.fails}</Button>}
    >
      <TextArea
        label={t.resultOf(name)}
        rows={2}
        spellcheck={false}
        value={json}
        onChange={setJson}
      />
    </Form>
  );
}
