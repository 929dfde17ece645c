import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../../operator/passwords.ts";
import { Form, Notice } from "../components/common.tsx";
import { Page, StandalonePage } from "../components/layout.tsx";
import { useRenderContext } from "../render.tsx";

interface SignInProps {
  next: string;
  hasNoUsers: boolean;
  name: string | undefined;
  errorMessage: string | undefined;
}

export function SignInPage({ next, hasNoUsers, name, errorMessage }: SignInProps) {
  return (
    <StandalonePage title="Sign in">
      {errorMessage && <Notice tone="bad">{errorMessage}</Notice>}
      {hasNoUsers && (
        <Notice>
          Nobody can sign in yet, and there is no default password. Where the server runs, add the first
          person:
          <code class="command">spanward-server people add NAME</code>
        </Notice>
      )}
      <form class="fields" method="post" action={`/sign-in?next=${encodeURIComponent(next)}`}>
        <label>
          Name
          <input
            name="name"
            value={name}
            required
            autofocus={!name}
            autocomplete="username"
            autocapitalize="none"
            spellcheck={false}
          />
        </label>
        <label>
          Password
          <input
            name="password"
            type="password"
            required
            autofocus={Boolean(name)}
            autocomplete="current-password"
          />
        </label>
        <button type="submit" class="primary">
          Sign in
        </button>
      </form>
    </StandalonePage>
  );
}

export function AccountPage({ changed, problem: errorMessage }: { changed?: boolean; problem?: string }) {
  const { user, readOnlyReason } = useRenderContext();
  const signOutForm = (
    <Form action="/sign-out">
      <button type="submit">Sign out</button>
    </Form>
  );
  return (
    <Page
      title={user.name}
      section="/account"
      toolbar={signOutForm}
      subtitle={readOnlyReason ?? "What you decide is signed, and recorded as yours."}
    >
      <section class="box">
        <h2>Change your password</h2>
        {changed && <Notice tone="good">Changed. Your other devices are signed out.</Notice>}
        {errorMessage && <Notice tone="bad">{errorMessage}</Notice>}
        <Form action="/account" class="fields">
          <input hidden autocomplete="username" value={user.name} />
          <label>
            Current password
            <input name="current" type="password" required autocomplete="current-password" />
          </label>
          <label>
            New password, of {MIN_PASSWORD_LENGTH} characters or more
            <input
              name="password"
              type="password"
              required
              minlength={MIN_PASSWORD_LENGTH}
              maxlength={MAX_PASSWORD_LENGTH}
              autocomplete="new-password"
            />
          </label>
          <button type="submit" class="primary">
            Change password
          </button>
        </Form>
      </section>
      <section class="box">
        <h2>Telegram</h2>
        <p class="muted">
          {user.telegramId
            ? `Presses by the Telegram user ${user.telegramId} count as yours.`
            : "No Telegram user is listed as you. If this server has a bot, send it /start."}
        </p>
      </section>
    </Page>
  );
}
