import type { ComponentType, VNode } from "preact";
import { useLocation } from "wouter-preact";
import { NotFound, Page, Tabs } from "./page.tsx";

interface Props {
  title: string;
  hint?: string;
  tabs: { href: string; label: string; component: ComponentType }[];
}

/** A page whose parts each have an address. */
export function TabbedPage({ title, hint, tabs }: Props): VNode {
  const [location] = useLocation();
  const current = tabs.find(({ href }) => href === location.replace(/\/$/, ""));
  if (!current) return <NotFound />;
  return (
    <Page title={title} hint={hint}>
      <Tabs label={title} tabs={tabs} />
      <current.component />
    </Page>
  );
}
