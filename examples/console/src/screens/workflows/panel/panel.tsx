import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useEditor } from "../editor/context.ts";
import { Overview } from "./overview.tsx";
import { StateForm } from "./state-form.tsx";
import { t } from "./strings.ts";
import { TransitionForm } from "./transition-form.tsx";
import "./panel.css";

export function Panel(): VNode {
  const { workflow, selection } = useEditor();
  const panel = useRef<HTMLElement>(null);
  const shown = useRef("");
  const key = selection.join("/");

  useLayoutEffect(() => {
    if (shown.current === key) return;
    shown.current = key;
    panel.current?.scrollTo(0, 0);
    // The button that led here is gone. A state in the diagram keeps the focus, for the arrow keys.
    if (!document.activeElement?.closest(".flow-canvas")) {
      panel.current?.querySelector("h2")?.focus();
    }
  }, [key]);

  function form(): VNode {
    if (selection[0] === "states") {
      const state = workflow.states[selection[1]];
      if (state) return <StateForm key={key} name={selection[1]} state={state} />;
    } else if (selection[0] === "transitions") {
      const transition = workflow.transitions[selection[1]];
      if (transition) {
        return <TransitionForm key={key} index={selection[1]} transition={transition} />;
      }
    }
    return <Overview />;
  }

  return (
    <section ref={panel} class="card flow-panel" aria-label={t.panel}>
      {form()}
    </section>
  );
}
