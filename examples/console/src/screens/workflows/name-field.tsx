import type { ComponentProps, VNode } from "preact";
import { TextField } from "../../kit/index.ts";
import { t } from "./strings.ts";
import { NAME_PATTERN } from "./words.ts";

type Props = Omit<ComponentProps<typeof TextField>, "label">;

/** The name of a workflow or a state, as its file spells it. */
export function NameField(props: Props): VNode {
  return (
    <TextField label={t.name} required pattern={NAME_PATTERN} autocapitalize="off" {...props} />
  );
}
