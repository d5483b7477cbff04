import type { ComponentChildren, VNode } from "preact";
import { Page, Tabs } from "../../../kit/index.ts";
import { t } from "./strings.ts";
import "./teaching.css";

/** One of the three stages, with the way to the others. */
export function StagePage({
  hint,
  children,
}: {
  hint: string;
  children: ComponentChildren;
}): VNode {
  return (
    <Page title={t.title}>
      <Tabs
        label={t.stages}
        tabs={[
          { href: "/teaching/chat", label: t.correct },
          { href: "/teaching/samples", label: t.samples },
          { href: "/teaching/guide", label: t.guide },
        ]}
      />
      <p class="muted stage-hint">{hint}</p>
      {children}
    </Page>
  );
}
