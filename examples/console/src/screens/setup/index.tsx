import "./setup.css";
import type { ShopDetails } from "@askshelf/sdk/staff";
import { Check, Rocket } from "lucide-preact";
import type { VNode } from "preact";
import { Link, Redirect, Route, Switch } from "wouter-preact";
import {
  type Data,
  LinkButton,
  Loaded,
  NotFound,
  Page,
  type Screen,
  staff,
  useData,
  useShop,
} from "../../kit/index.ts";
import { Importer } from "../catalog/import/importer.tsx";
import { Install } from "./install.tsx";
import { Look } from "./look.tsx";
import { NewShop } from "./new-shop.tsx";
import { t } from "./strings.ts";
import { TryIt } from "./try-it.tsx";

export const setup: Screen = {
  path: "/setup",
  title: () => t.title,
  icon: Rocket,
  role: "owner",
  component: () => (
    <Switch>
      <Route path="/setup/new" component={NewShop} />
      <Route path="/setup/:step?">{({ step }) => <Setup name={step} />}</Route>
      <NotFound />
    </Switch>
  ),
};

const IS_DONE = {
  catalog: (shop: ShopDetails) => shop.products > 0,
  try: (shop: ShopDetails) => shop.hasConversations,
  look: ({ settings: { color, avatar, welcome, examples } }: ShopDetails) =>
    Boolean(color ?? avatar ?? welcome ?? examples),
  install: (shop: ShopDetails) => shop.installs.length > 0,
};
type Step = keyof typeof IS_DONE;
const STEPS = Object.keys(IS_DONE) as Step[];

function Setup({ name }: { name?: string }): VNode {
  const shop = useShop().id;
  const step = STEPS.find((one) => one === name);
  const data = useData((options) => staff.call("GET /shops/:shop", { shop }, options), [], {
    everyMs: 3000,
  });
  if (name && !step) return <NotFound />;

  return (
    <Page title={t.title} hint={t.hint}>
      <Loaded data={data}>
        {(details) => {
          const firstOpen = STEPS.find((one) => !IS_DONE[one](details)) ?? "install";
          if (!step) return <Redirect to={`/setup/${firstOpen}`} replace />;
          return (
            <>
              <Steps current={step} details={details} />
              <Content step={step} details={details} data={data} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Steps({ current, details }: { current: Step; details: ShopDetails }): VNode {
  return (
    <nav class="setup-steps" aria-label={t.title}>
      {STEPS.map((step, place) => (
        <Link
          key={step}
          href={`/setup/${step}`}
          aria-current={step === current ? "step" : undefined}
        >
          {IS_DONE[step](details) ? (
            <span class="step-mark done" role="img" aria-label={t.stepDone}>
              <Check aria-hidden="true" />
            </span>
          ) : (
            <span class="step-mark">{place + 1}</span>
          )}
          {t.steps[step]}
        </Link>
      ))}
    </nav>
  );
}

function Content(props: { step: Step; details: ShopDetails; data: Data<ShopDetails> }): VNode {
  const { step, details, data } = props;
  const next = (to: Step, variant: "primary" | "plain" = "primary"): VNode => (
    <LinkButton variant={variant} href={`/setup/${to}`}>
      {t.next(t.steps[to])}
    </LinkButton>
  );
  switch (step) {
    case "catalog":
      return (
        <Importer
          status={details.products > 0 && next("try", "plain")}
          next={next("try")}
          onImported={data.reload}
        />
      );
    case "try":
      return <TryIt details={details} next={next("look")} />;
    case "look":
      return <Look details={details} onSaved={data.set} />;
    case "install":
      return <Install details={details} onSaved={data.set} />;
  }
}
