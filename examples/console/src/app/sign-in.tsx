import { isAskshelfError } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form, Notice, TextField } from "../kit/index.ts";
import { session, staff } from "../kit/session.ts";
import { Lobby } from "./lobby.tsx";
import { t } from "./strings.ts";

export function SignIn(): VNode {
  const [username, setUsername] = useState("");
  const [password, setPassword] = useState("");

  async function signIn(): Promise<void> {
    try {
      await staff.signIn(username, password);
    } catch (error) {
      throw isAskshelfError(error, "unauthorized") ? new Error(t.wrongPassword) : error;
    }
  }

  return (
    <Lobby title={t.signInTitle}>
      {session.value.ended && <Notice>{t.ended}</Notice>}
      <Form onSubmit={signIn} submit={t.signIn}>
        <TextField
          label={t.username}
          value={username}
          onChange={setUsername}
          autocomplete="username"
          autocapitalize="none"
          required
        />
        <TextField
          label={t.password}
          type="password"
          value={password}
          onChange={setPassword}
          autocomplete="current-password"
          required
        />
      </Form>
      <small>
        {t.forgot} <code>askshelf user reset</code>
      </small>
    </Lobby>
  );
}
