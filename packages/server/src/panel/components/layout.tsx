import { formatNumber } from "@spanward/common/text";
import { raw } from "hono/html";
import type { Child, PropsWithChildren } from "hono/jsx";
import { useRenderContext } from "../render.tsx";
import { Icon, type IconName } from "./icons.tsx";

const SECTIONS: [path: string, label: string, icon: IconName][] = [
  ["/", "Inbox", "inbox"],
  ["/agents", "Agents", "agents"],
  ["/orders", "Orders", "orders"],
  ["/unknown", "Unknown", "unknown"],
  ["/journal", "Journal", "journal"],
];

const Document = ({ title, children }: PropsWithChildren<{ title: string }>) => (
  <>
    {raw("<!doctype html>")}
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        <meta name="color-scheme" content="light dark" />
        <title>{`${title} · Spanward`}</title>
        <link rel="icon" href="/assets/icon.svg" />
        <link rel="stylesheet" href="/assets/panel.css" />
      </head>
      {children}
    </html>
  </>
);

const Brand = () => (
  <span class="brand">
    <Icon name="shield" />
    Spanward
  </span>
);

/** A page that needs neither a session nor the journal, for sign-in and errors. */
export const StandalonePage = ({ title, children }: PropsWithChildren<{ title: string }>) => (
  <Document title={title}>
    <body class="bare">
      <main>
        <Brand />
        <div class="box">
          <h1>{title}</h1>
          {children}
        </div>
      </main>
    </body>
  </Document>
);

export function PendingCount() {
  const { pendingCount } = useRenderContext();
  return (
    <span data-live="waiting">
      {pendingCount > 0 && (
        <span class="count">
          {formatNumber(pendingCount)}
          <span class="visually-hidden"> waiting</span>
        </span>
      )}
    </span>
  );
}

interface PageProps {
  title: string;
  /** The path of the navigation entry to mark as current. */
  section: string;
  subtitle: Child;
  toolbar?: Child;
  wide?: boolean;
}

export function Page({ title, section, subtitle, toolbar, wide, children }: PropsWithChildren<PageProps>) {
  const { user } = useRenderContext();
  const getAriaCurrent = (path: string) => (path === section ? "page" : undefined);
  return (
    <Document title={title}>
      <body class="shell">
        <a class="skip button" href="#main">
          Skip to content
        </a>
        <header class="side">
          <Brand />
          <nav aria-label="Sections">
            {SECTIONS.map(([path, label, icon]) => (
              <a href={path} aria-current={getAriaCurrent(path)}>
                <Icon name={icon} />
                {label}
                {path === "/" && <PendingCount />}
              </a>
            ))}
          </nav>
          <a class="account" href="/account" aria-current={getAriaCurrent("/account")}>
            <Icon name="person" />
            <span class="visually-hidden">Your account: </span>
            <span>{user.name}</span>
          </a>
        </header>
        <main id="main" class={wide ? "wide" : undefined} tabindex={-1}>
          <div class="title">
            <h1>{title}</h1>
            {toolbar}
            <p>{subtitle}</p>
          </div>
          {children}
          <div id="toast" role="alert" />
          <div id="announcer" class="visually-hidden" role="status" />
        </main>
        <script type="module" src="/assets/panel.js" />
      </body>
    </Document>
  );
}
