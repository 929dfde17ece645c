import type { AgentView, Passport, PassportVersion } from "spanward/gate";
import { abbreviateId, formatAttribution, formatTime } from "../../operator/format.ts";
import { Badge, DescriptionList, EmptyState, Form, Notice, RelativeTime } from "../components/common.tsx";
import { Page } from "../components/layout.tsx";
import { getJournalUrl } from "../components/links.tsx";
import { UntrustedText } from "../components/untrusted.tsx";
import { useRenderContext } from "../render.tsx";
import { Budgets, MandateSection, Validity } from "./mandate.tsx";

export const getAgentPath = (agent: string): string => `/agents/${encodeURIComponent(agent)}`;

function AgentStatusBadge({ view: { suspension, passport, mandates } }: { view: AgentView }) {
  const { now } = useRenderContext();
  const hasValidMandate = mandates.some(
    ({ mandate: { valid_from: from, valid_until: until } }) =>
      !(from && now < Date.parse(from)) && now < Date.parse(until),
  );
  if (suspension) return <Badge tone="bad">Suspended</Badge>;
  if (Date.parse(passport.valid_until) <= now) return <Badge tone="bad">Passport expired</Badge>;
  return hasValidMandate ? <Badge tone="good">Active</Badge> : <Badge tone="bad">No mandate in force</Badge>;
}

function SuspensionToggle({ view: { agent, suspension } }: { view: AgentView }) {
  if (useRenderContext().readOnlyReason) return null;
  return (
    <Form action={`${getAgentPath(agent)}/${suspension ? "resume" : "suspend"}`}>
      <button type="submit" class={suspension ? "primary" : "reject"}>
        {suspension ? "Resume" : "Suspend"}
        <span class="visually-hidden"> {agent}</span>
      </button>
    </Form>
  );
}

const ObserveBadge = () => <Badge tone="wait">Observe mode</Badge>;

const OBSERVE_MODE_EXPLANATION =
  "A gate in observe mode runs every tool and only records its verdict. Its mandate and budgets are not enforced.";

const MandateBudgets = ({ view }: { view: AgentView }) => (
  <>
    {view.mandates.map((mandate) => (
      <>
        <h3>Mandate {mandate.mandate.id}</h3>
        <Budgets view={mandate} tenants={3} />
      </>
    ))}
  </>
);

const ObservedMandates = ({ view }: { view: AgentView }) => (
  <>
    <Notice tone="wait">{OBSERVE_MODE_EXPLANATION}</Notice>
    {view.mandates.map((mandate) => (
      <MandateSection view={mandate} badge={<ObserveBadge />} />
    ))}
  </>
);

export function AgentsPage({ agents, observers }: { agents: AgentView[]; observers: AgentView[] }) {
  return (
    <Page title="Agents" section="/agents" subtitle="What each agent is for, and what it has left to spend.">
      {agents.length + observers.length === 0 && (
        <EmptyState icon="agents" title="No agents yet">
          An agent appears here once its gate opens this journal.
        </EmptyState>
      )}
      {agents.map((view) => (
        <section class="box">
          <div class="heading">
            <div>
              <h2>
                <a href={getAgentPath(view.agent)}>{view.agent}</a> <AgentStatusBadge view={view} />
              </h2>
              <p class="muted">
                <UntrustedText text={view.passport.purpose} />
              </p>
            </div>
            <SuspensionToggle view={view} />
          </div>
          <MandateBudgets view={view} />
        </section>
      ))}
      {observers.map((view) => (
        <section class="box">
          <div class="heading">
            <div>
              <h2>
                <a href={getAgentPath(view.agent)}>{view.agent}</a> <ObserveBadge />
              </h2>
              <p class="muted">{OBSERVE_MODE_EXPLANATION}</p>
            </div>
          </div>
          <MandateBudgets view={view} />
        </section>
      ))}
    </Page>
  );
}

const PassportDetails = ({
  passport: { purpose, risk, valid_until, never = [] },
}: {
  passport: Passport;
}) => (
  <>
    <p>
      <UntrustedText text={purpose} />
    </p>
    <DescriptionList entries={{ Risk: risk, "Valid until": <Validity until={valid_until} /> }} />
    {never.length > 0 && (
      <>
        <h3>What no mandate may grant</h3>
        <ul class="rules">
          {never.map(({ says, actions }) => (
            <li>
              <UntrustedText text={says} /> <code class="muted">({actions.join(", ")})</code>
            </li>
          ))}
        </ul>
      </>
    )}
  </>
);

/** The page of an agent that has no documents in force. */
export function ObserverPage({ view }: { view: AgentView }) {
  const { agent, passport } = view;
  const subtitle = (
    <>
      <ObserveBadge /> <a href={getJournalUrl({ agent })}>Its journal</a>
    </>
  );
  return (
    <Page title={agent} section="/agents" subtitle={subtitle}>
      <section class="box">
        <h2>Passport {passport.version}</h2>
        <PassportDetails passport={passport} />
      </section>
      <ObservedMandates view={view} />
    </Page>
  );
}

interface AgentPageProps {
  view: AgentView;
  observer: AgentView | undefined;
  passports: PassportVersion[];
}

export function AgentPage({ view, observer, passports }: AgentPageProps) {
  const { resolveUserName } = useRenderContext();
  const { agent, suspension, passport, mandates } = view;
  const subtitle = (
    <>
      <AgentStatusBadge view={view} /> <a href={getJournalUrl({ agent })}>Its journal</a>
    </>
  );
  return (
    <Page title={agent} section="/agents" subtitle={subtitle} toolbar={<SuspensionToggle view={view} />}>
      {suspension && (
        <Notice tone="bad">
          Suspended {formatAttribution(suspension, resolveUserName)}, <RelativeTime time={suspension.since} />
          . Every new call is denied{observer && ", except by a gate in observe mode"}.
        </Notice>
      )}
      <section class="box">
        <h2>Passport {passport.version}</h2>
        <PassportDetails passport={passport} />
        <h3>History</h3>
        <div class="history">
          {passports.toReversed().map(({ version, hash, since, passport: content }) => (
            <details>
              <summary>
                <b>{version}</b> <span class="muted">from {formatTime(since)}</span>{" "}
                <code class="muted" title={hash}>
                  {abbreviateId(hash)}
                </code>
              </summary>
              <div class="stack">
                <PassportDetails passport={content} />
              </div>
            </details>
          ))}
        </div>
      </section>
      {mandates.map((mandate) => (
        <MandateSection view={mandate} />
      ))}
      {observer && <ObservedMandates view={observer} />}
    </Page>
  );
}
