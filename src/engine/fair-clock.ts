// One rule for every clock: it counts only time in which the player's message was shown and their taps could
// be answered. Time is lost to an outage or to a hold, and either is given back here.
import { newPanel, type PanelState } from '../delivery/panel.ts';
import type { Deadline, Rules, Seat } from './contract.ts';
import { deadlineOf } from './meta.ts';
import { alertName, panelFor } from './panels.ts';
import { isLive, type Session } from './session.ts';

export type Interval = [from: number, to: number];
type PlayersClock = Deadline & { since: number };

const SEATS: Seat[] = [0, 1];

/** The deadline, if it costs a player something. */
export function playersClock(session: Session, rules: Rules): PlayersClock | undefined {
  const deadline = deadlineOf(session, rules);
  return deadline?.since === undefined ? undefined : (deadline as PlayersClock);
}

/** How much of the intervals lies after `from`, leaving out any that begin once the clock has run out. */
export function measureLoss(
  intervals: Interval[],
  from: number,
  deadline = Infinity,
): { lost: number; until: number } {
  let lost = 0;
  let until = from;
  for (const [start, end] of intervals.toSorted(([a], [b]) => a - b)) {
    if (end <= until || start >= deadline + lost) continue;
    lost += end - Math.max(start, until);
    until = end;
  }
  return { lost, until };
}

/** How much of the intervals lies within this one. */
export function lostWithin(intervals: Interval[], [from, to]: Interval): number {
  const cut = intervals.map(([start, end]): Interval => [start, Math.min(end, to)]);
  return measureLoss(
    cut.filter(([start, end]) => start < end),
    from,
  ).lost;
}

/** When the running clock began, or when time was last given back to it, if that is later. */
export function chargedSince(session: Session, rules: Rules): number {
  return Math.max(playersClock(session, rules)?.since ?? Infinity, session.creditedUntil ?? 0);
}

/** Extends the running clock by the outages, and by any hold up to `now`. Returns the milliseconds given back. */
export function creditLostTime(session: Session, rules: Rules, outages: Interval[], now: number): number {
  const clock = playersClock(session, rules);
  if (!clock) return 0;
  const hold = session.clockHold;
  const intervals: Interval[] = hold ? [...outages, [hold.since, now]] : outages;
  const { lost, until } = measureLoss(intervals, chargedSince(session, rules), clock.at);
  if (lost === 0) return 0;

  session.creditedUntil = until;
  const offer = session.status === 'invited' ? session.challenge : session.rematch;
  if (session.status === 'open') session.state = rules.extend?.(session.state, lost) ?? session.state;
  else if (offer) offer.until += lost;
  return lost;
}

/** The panels that the players whose clock is running must see. */
function neededPanels(session: Session, rules: Rules): string[] {
  const clock = playersClock(session, rules);
  return clock ? (clock.seats ?? SEATS).map((seat) => panelFor(session, seat)) : [];
}

/** Where Parlor cannot post, only a shared panel that is up to date can tell players that a clock runs. */
function cannotCallPlayers(session: Session): boolean {
  if (!isLive(session) || session.location.reachable) return false;
  const shared = Object.values(session.panels).filter(
    ({ audience, final }) => audience === 'everyone' && !final,
  );
  return shared.some(({ status }) => status !== 'shown');
}

function isAwaited(session: Session, panel: string): boolean {
  const status = session.panels[panel]?.status;
  return status === 'dirty' || (status === 'unreachable' && cannotCallPlayers(session));
}

/** Stops the clock from `since` until the panels that its players need have been shown. */
export function holdClock(session: Session, rules: Rules, since: number): void {
  for (const name of neededPanels(session, rules)) {
    if (isAwaited(session, name)) addToHold(session, name, since);
  }
}

/** Stops the clock from `since` until this panel has been shown, if its players need it. */
export function holdForPanel(session: Session, rules: Rules, panel: string, since: number): void {
  if (neededPanels(session, rules).includes(panel)) addToHold(session, panel, since);
}

function addToHold(session: Session, panel: string, since: number): void {
  session.clockHold ??= { since, version: session.version, panels: [] };
  if (!session.clockHold.panels.includes(panel)) session.clockHold.panels.push(panel);
}

/** The panel has been seen as of this version, even if a later change has made it dirty again. */
export function noteSeen({ clockHold: hold }: Session, panel: string, version: number): void {
  if (hold && version >= hold.version) hold.panels = hold.panels.filter((name) => name !== panel);
}

/** Ends a hold that waits for nothing any more, and gives its time back. */
export function releaseHold(session: Session, rules: Rules, outages: Interval[], shownAt: number): void {
  const hold = session.clockHold;
  if (!hold) return;
  hold.panels = hold.panels.filter((name) => isAwaited(session, name));
  if (hold.panels.length > 0 && playersClock(session, rules)) return;
  creditLostTime(session, rules, outages, shownAt);
  session.clockHold = undefined;
}

/**
 * A duellist whose panel is unreachable is called in the channel, and their clock waits for that and no
 * longer: so deleting one's panel stalls nothing. Returns the alerts that are no longer needed.
 */
export function updateAlerts(session: Session, rules: Rules, now: number): PanelState[] {
  if (session.kind !== 'duel') return [];
  const clock = session.status === 'open' ? playersClock(session, rules) : undefined;
  return SEATS.flatMap((seat) => {
    const name = alertName(seat);
    const alert = session.panels[name];
    const isCutOff = isLive(session) && session.panels[panelFor(session, seat)]?.status === 'unreachable';
    const isTheirClock = clock !== undefined && (clock.seats ?? SEATS).includes(seat);
    if (alert && !isCutOff) {
      delete session.panels[name];
      return alert;
    }
    const hasNotice = Object.values(session.panels).some(({ audience, final }) => audience === seat && final);
    const needsAlert = isCutOff && isTheirClock && !hasNotice && session.location.reachable;
    if (!alert && needsAlert) {
      session.panels[name] = newPanel(
        { audience: 'everyone', final: true, temporary: true },
        ++session.version,
      );
      addToHold(session, name, now);
    }
    return [];
  });
}
