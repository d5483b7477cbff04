import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Brand, Preferences } from "./parts.tsx";

/** A page outside any shop. */
export function Lobby({ title, children }: { title: string; children: ComponentChildren }): VNode {
  useEffect(() => {
    document.title = `${title} · Askshelf`;
  }, [title]);
  return (
    <main class="lobby">
      <Brand />
      <div class="card">
        <h1>{title}</h1>
        {children}
      </div>
      <div class="row">
        <Preferences />
      </div>
    </main>
  );
}
