import type { EntryMeta } from '../store/store.ts';
import { HOUR } from '../time.ts';
import type { Deadline, Rules } from './contract.ts';
import { CHALLENGE_LIFE, FINISHED_TTL, IDLE_LIFE, TAP_WAIT } from './limits.ts';
import { isLive, type Session } from './session.ts';

export const dueIndex = (shard: number): string => `due:${shard}`;
export const openIndex = (player: string): string => `open:${player}`;
export const challengedIndex = (player: string): string => `challenged:${player}`;

function shardOf({ server }: { server?: string }, shardCount: number): number {
  return server && shardCount > 1 ? Number((BigInt(server) >> 22n) % BigInt(shardCount)) : 0;
}

/**
 * The shards on which the session's timers run and its taps arrive. Discord sends shard 0 every DM, and every tap
 * in a server that Parlor is not in. That may be any server where it cannot post, or to which a panel has moved.
 */
export function shardsUsed({ location, panels }: Session, shardCount: number): number[] {
  if (shardCount === 1) return [0];
  const shards = new Set([shardOf(location, shardCount)]);
  if (!location.reachable) shards.add(0);
  for (const { direct, message } of Object.values(panels)) {
    const hasMoved = message?.server !== undefined && message.server !== location.server;
    if (hasMoved) shards.add(shardOf(message, shardCount));
    if (hasMoved || direct || message?.direct) shards.add(0);
  }
  return [...shards];
}

/** The game's own deadline, or that of a challenge or an offer of a rematch. */
export function deadlineOf(session: Session, rules: Rules): Deadline | undefined {
  if (session.status === 'open') return rules.deadline?.(session.state);
  const offer = session.status === 'invited' ? session.challenge : session.rematch;
  const readyCheck = session.status === 'invited' ? session.challenge?.readyCheck : undefined;
  return offer && { at: offer.until, since: readyCheck?.since ?? offer.until - CHALLENGE_LIFE };
}

/** Its clock is held for a panel that only a tap can bring back. */
export function waitsForTap({ clockHold, panels }: Session): boolean {
  return clockHold?.panels.some((name) => panels[name]?.status === 'unreachable') ?? false;
}

export function idleSince(session: Session): number {
  return Math.max(session.touchedAt, waitsForTap(session) ? (session.clockHold?.since ?? 0) : 0);
}

export function idleAt(session: Session): number {
  const since = idleSince(session) + (session.idleCredit ?? 0);
  if (waitsForTap(session)) return since + TAP_WAIT;
  // Rounded up, so that most moves leave the index alone.
  return Math.ceil((since + IDLE_LIFE) / HOUR) * HOUR;
}

/** A session's timers are one score on its own entry, and not jobs, so that a move stays one write. */
function nextWake(session: Session, rules: Rules): number {
  const deadline = session.clockHold ? undefined : deadlineOf(session, rules);
  return Math.min(
    deadline?.at ?? Infinity,
    isLive(session) ? idleAt(session) : Infinity,
    session.retry?.at ?? Infinity,
  );
}

export function metaOf(session: Session, rules: Rules, shardCount: number, now: number): EntryMeta {
  const live = isLive(session);
  const wakeAt = nextWake(session, rules);
  const indexes: Record<string, number> = {};
  // Never in the past, where it would wait behind the backlog of an outage.
  if (wakeAt < Infinity)
    indexes[dueIndex(shardOf(session.location, shardCount))] = Math.ceil(Math.max(wakeAt, now));
  if (live) for (const { id } of session.players) indexes[openIndex(id)] = 0;

  const players = session.players.map(({ id }) => id);
  const challenged = session.challenge?.to?.id;
  if (challenged) players.push(challenged);
  if (challenged && live) indexes[challengedIndex(challenged)] = 0;
  const isDone = !live && session.paid === undefined && !session.rematch;
  return {
    players,
    server: session.location.server,
    indexes,
    expiresAt: isDone ? session.touchedAt + FINISHED_TTL : undefined,
  };
}
