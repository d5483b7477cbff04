import type { Locale } from "@askshelf/sdk";
import type { ShopDetails, ShopSettings } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import {
  type ChatElement,
  common,
  Form,
  linesOf,
  refreshProfile,
  Section,
  Select,
  staff,
  TextArea,
  TextField,
  toast,
  useFields,
  Widget,
} from "../../kit/index.ts";
import { t } from "./strings.ts";

const COLOR = /^#[0-9a-f]{6}$/i;
/** The widget's own, in the light theme. */
const NEUTRAL = "#1b1d21";
const MOST_EXAMPLES = 6;

interface Props {
  details: ShopDetails;
  onSaved(details: ShopDetails): void;
}

export function Look({ details, onSaved }: Props): VNode {
  const [, navigate] = useLocation();
  const [language, setLanguage] = useState<Locale>(details.locale);
  const [fields, bind] = useFields(fieldsOf(details.settings));
  const settings = { ...details.settings, ...settingsOf(fields) };

  async function save(): Promise<void> {
    const lists = Object.values(settings.examples ?? {});
    if (lists.some((list = []) => list.length > MOST_EXAMPLES)) throw new Error(t.tooManyExamples);
    onSaved(await staff.call("PATCH /shops/:shop", { shop: details.id, body: { settings } }));
    toast(common.saved);
    await refreshProfile();
    navigate("/setup/install");
  }

  return (
    <div class="setup-beside">
      <Section title={t.steps.look} hint={t.lookHint}>
        <Form onSubmit={save} submit={t.saveAndGo}>
          <TextField label={t.name} placeholder={details.id} maxLength={200} {...bind("name")} />
          <div class="color-fields">
            <TextField
              label={t.color}
              placeholder={NEUTRAL}
              pattern="#[0-9a-fA-F]{6}"
              {...bind("color")}
            />
            <TextField
              label={t.pickColor}
              hideLabel
              type="color"
              {...bind("color")}
              value={COLOR.test(fields.color) ? fields.color : NEUTRAL}
            />
          </div>
          <TextField
            label={t.avatar}
            hint={t.avatarHint}
            type="url"
            placeholder="https://"
            {...bind("avatar")}
          />
          <Select
            label={t.textsIn}
            hint={t.textsHint}
            value={language}
            onChange={(chosen: Locale) => setLanguage(chosen)}
            options={[
              ["en", "English"],
              ["zh", "中文"],
            ]}
          />
          <TextArea label={t.welcome} rows={2} maxLength={1000} {...bind(`${language}Welcome`)} />
          <TextArea label={t.examples} hint={t.examplesHint} {...bind(`${language}Examples`)} />
        </Form>
      </Section>
      <Preview shop={details.id} settings={settings} language={language} />
    </div>
  );
}

function Preview(props: { shop: string; settings: ShopSettings; language: Locale }): VNode {
  const { shop, settings, language } = props;
  const chat = useRef<ChatElement>(null);
  const examples = settings.examples?.[language];
  const look = {
    name: settings.name ?? shop,
    color: settings.color && COLOR.test(settings.color) ? settings.color : null,
    avatar: settings.avatar?.match(/^https?:\/\/.+/)?.[0] ?? null,
    welcome: settings.welcome?.[language] ?? null,
    ...(examples && { examples }),
  };
  // The welcome shows only in a new conversation.
  useEffect(() => chat.current?.reset(), [language]);
  useEffect(() => void chat.current?.preview(look), [language, JSON.stringify(look)]);

  return (
    <div class="setup-chat">
      <Widget mode="inline" lang={language} elementRef={chat} />
    </div>
  );
}

type Fields = Record<"name" | "color" | "avatar" | `${Locale}${"Welcome" | "Examples"}`, string>;

function fieldsOf({ name = "", color = "", avatar = "", welcome, examples }: ShopSettings): Fields {
  return {
    name,
    color,
    avatar,
    enWelcome: welcome?.en ?? "",
    zhWelcome: welcome?.zh ?? "",
    enExamples: examples?.en?.join("\n") ?? "",
    zhExamples: examples?.zh?.join("\n") ?? "",
  };
}

/** An empty field is left unset, so that the widget's default applies. */
function settingsOf(fields: Fields): ShopSettings {
  const filled = <T extends { length: number }>(value: T) => (value.length > 0 ? value : undefined);
  return {
    name: filled(fields.name.trim()),
    color: filled(fields.color),
    avatar: filled(fields.avatar.trim()),
    welcome: { en: filled(fields.enWelcome.trim()), zh: filled(fields.zhWelcome.trim()) },
    examples: { en: filled(linesOf(fields.enExamples)), zh: filled(linesOf(fields.zhExamples)) },
  };
}
