import { isDeepStrictEqual } from 'node:util';
import { dirtyPanels, newPanel, nextPanel, type PanelEvent, type PanelState } from '../delivery/panel.ts';
import { MINUTE, SECOND } from '../time.ts';
import type { Panel, Rules, Seat } from './contract.ts';
import type { Session } from './session.ts';

const FIRST_RETRY: number = 4 * SECOND;
const LONGEST_RETRY: number = 10 * MINUTE;
const ALERT = 'alert';

/** A public panel of the engine's own, which calls a duellist whose panel is unreachable. */
export const alertName = (seat: Seat): string => ALERT + seat;
export const isAlert = (panel: string): boolean => panel.startsWith(ALERT);

export function applyPanelEvent(session: Session, name: string, event: PanelEvent): void {
  const panel = session.panels[name];
  if (!panel) return;
  const setting = {
    channel: session.location.channel,
    mayHaveSeveralWriters: Object.keys(session.panels).length > 1 || !session.location.reachable,
  };
  session.panels[name] = nextPanel(panel, event, setting);
}

function wantedPanels(session: Session, rules: Rules): Panel[] {
  // A puzzle stays where it was started, where it is private already.
  const own =
    session.state === undefined || session.origin?.puzzle ? undefined : rules.panels?.(session.state);
  return own ?? [{ name: 'main', audience: session.kind === 'solo' ? 0 : 'everyone' }];
}

/**
 * Brings the session's panels in line with the rules, and marks as dirty those that a change touches: with
 * `before`, only those whose view differs from it. Returns the panels that are no longer wanted.
 */
export function markChanged(session: Session, rules: Rules, before?: unknown): PanelState[] {
  const version = ++session.version;
  const { panels, state } = session;
  const wanted = wantedPanels(session, rules);
  const looksTheSame = ({ audience }: PanelState): boolean =>
    before !== undefined && isDeepStrictEqual(rules.view(before, audience), rules.view(state, audience));

  const dropped = Object.entries(panels).filter(
    ([old]) => !isAlert(old) && !wanted.some(({ name }) => name === old),
  );
  for (const [name] of dropped) delete panels[name];
  for (const { name, ...spec } of wanted) {
    const old = panels[name];
    const isUnchanged = old && (spec.final ? old.final : !old.final && looksTheSame(old));
    if (!old) panels[name] = newPanel(spec, version);
    else if (!isUnchanged) applyPanelEvent(session, name, { type: 'changed', version, spec });
  }
  return dropped.map(([, panel]) => panel);
}

/** Marks every live panel as dirty, without asking the rules. */
export function redrawAll(session: Session): void {
  const version = ++session.version;
  for (const [name, { final }] of Object.entries(session.panels)) {
    if (!final) applyPanelEvent(session, name, { type: 'changed', version });
  }
}

/** The panel that someone looks at: their own if they have one, and otherwise the newest shared one. */
export function panelFor(session: Session, seat?: Seat): string {
  const live = Object.entries(session.panels).filter(([, { final }]) => !final);
  return (live.find(([, { audience }]) => audience === seat) ?? live.at(-1))?.[0] ?? 'main';
}

/** While any panel is dirty, a stored time brings the session back, even after a crash. */
export function scheduleRetry(session: Session, now: number, isBeingDelivered: boolean): void {
  if (dirtyPanels(session.panels).length === 0) session.retry = undefined;
  else if (isBeingDelivered) session.retry ??= { at: now + FIRST_RETRY, tries: 0 };
  else session.retry = { at: now, tries: 0 };
}

export function backOff(session: Session, now: number): void {
  const tries = (session.retry?.tries ?? 0) + 1;
  session.retry = { at: now + Math.min(FIRST_RETRY * 1.5 ** tries, LONGEST_RETRY), tries };
}
