import type { JSX } from "preact";
import type { ScreenProps } from "../contract.ts";
import { defineScreen } from "../kit.ts";
import css from "../notice-form.css?inline";
import { NoticeForm } from "../notice-form.tsx";
import { type ContactStrings, strings } from "./strings.ts";

function Contact(props: ScreenProps<ContactStrings>): JSX.Element {
  const { chat, strings } = props;
  const send = (fields: FormData) => chat.leaveContact(`${fields.get("contact")}`);

  return (
    <NoticeForm {...props} label={strings.leaveContact} send={send}>
      <b>{strings.contactTitle}</b>
      <label>
        {strings.contactField}
        <input
          type="text"
          name="contact"
          autocomplete="email"
          autocapitalize="off"
          required
          pattern=".*\S.+\S.*"
          minLength={3}
          maxLength={200}
        />
      </label>
    </NoticeForm>
  );
}

export const screen = defineScreen({ View: Contact, css, strings });
