import type { Transition } from "@askshelf/sdk/staff";
import { ArrowDown, ArrowUp, Copy } from "lucide-preact";
import type { VNode } from "preact";
import { Button, Checkbox } from "../../../kit/index.ts";
import { useEditor } from "../editor/context.ts";
import { copyTransition, setSources } from "../file/edits.ts";
import { sourcesOf } from "../file/read.ts";
import { swap } from "../file/rewrite.ts";
import { say } from "../words.ts";
import { LabelField, StateChoice, TriggerField } from "./inputs.tsx";
import { FaultsAt, FormHeading, Group } from "./parts.tsx";
import { t } from "./strings.ts";
import { TransitionList } from "./transition-list.tsx";
import { Uses } from "./uses.tsx";

const SENDERS = ["staff", "shopper", "model"] as const;

interface Props {
  index: number;
  transition: Transition;
}

function toggled<T>(list: T[], item: T, isIn: boolean): T[] {
  return isIn ? [...list, item] : list.filter((one) => one !== item);
}

export function TransitionForm({ index, transition }: Props): VNode {
  const { set } = useEditor();
  const { trigger, to, by, label, when, after } = transition;
  const path = ["transitions", index];

  return (
    <>
      <FormHeading
        title={t.transition(trigger)}
        removal={t.deleteTransition}
        remove={(doc) => doc.deleteIn(path)}
      />
      <FaultsAt path={path} />
      <TriggerField
        label={t.trigger}
        value={trigger}
        onChange={(value) => set([...path, "trigger"], value)}
      />
      <Sources index={index} transition={transition} />
      <StateChoice label={t.to} value={to} onChange={(value) => set([...path, "to"], value)} />
      <Uses
        kind="condition"
        title={t.conditions}
        hint={t.conditionsHint}
        path={[...path, "when"]}
        uses={when}
      />
      <Uses kind="action" title={t.afterActions} path={[...path, "after"]} uses={after} />
      <Group title={t.by} hint={t.byHint}>
        {SENDERS.map((sender) => (
          <Checkbox
            key={sender}
            label={t.senders[sender]}
            value={by.includes(sender)}
            onChange={(isIn) => {
              const senders = toggled(by, sender, isIn);
              set([...path, "by"], senders.length ? senders : undefined);
            }}
          />
        ))}
        {(by.length > 0 || label) && (
          <LabelField
            label={t.buttonLabel}
            value={label}
            onChange={(value) => set([...path, "label"], value)}
          />
        )}
      </Group>
      <Order index={index} transition={transition} />
    </>
  );
}

function Sources({ index, transition }: Props): VNode {
  const { workflow, edit } = useEditor();
  const sources = sourcesOf(transition);
  const isAny = transition.from === "*";
  const open = Object.keys(workflow.states).filter((name) => !workflow.states[name]?.final);
  const change = (names: string[]): void => edit((doc) => setSources(doc, index, names));

  return (
    <fieldset class="flow-choices">
      <legend>{t.from}</legend>
      <Checkbox
        label={t.anyState}
        value={isAny}
        onChange={(isOn) => change(isOn ? ["*"] : open.filter((name) => name !== transition.to))}
      />
      {!isAny &&
        [...new Set([...open, ...sources])].map((name) => (
          <Checkbox
            key={name}
            label={say(workflow.states[name]?.label) || name}
            value={sources.includes(name)}
            onChange={(isIn) => change(toggled(sources, name, isIn))}
          />
        ))}
    </fieldset>
  );
}

function Order({ index, transition }: Props): VNode {
  const { workflow, edit, select } = useEditor();
  const isRival = ({ trigger }: Transition): boolean => trigger === transition.trigger;
  const rivals = workflow.transitions.flatMap((one, i) => (isRival(one) ? [i] : []));
  const [before, after] = [rivals.findLast((i) => i < index), rivals.find((i) => i > index)];

  function swapWith(other = index): void {
    edit((doc) => swap(doc, ["transitions"], index, other));
    select(["transitions", other]);
  }

  return (
    <Group title={t.order} hint={t.orderHint}>
      {rivals.length > 1 && <TransitionList only={isRival} />}
      <div class="row">
        {rivals.length > 1 && (
          <>
            <Button
              small
              icon={ArrowUp}
              disabled={before === undefined}
              onClick={() => swapWith(before)}
            >
              {t.earlier}
            </Button>
            <Button
              small
              icon={ArrowDown}
              disabled={after === undefined}
              onClick={() => swapWith(after)}
            >
              {t.later}
            </Button>
          </>
        )}
        <Button small icon={Copy} onClick={() => edit((doc) => copyTransition(doc, index))}>
          {t.copyBefore}
        </Button>
      </div>
    </Group>
  );
}
