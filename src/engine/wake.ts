import { resolveRound } from './crowd/round.ts';
import { abortUndelivered } from './delivery.ts';
import { holdClock, measureLoss, playersClock } from './fair-clock.ts';
import { BEAT } from './heartbeat.ts';
import { deadlineOf, idleAt, idleSince, waitsForTap } from './meta.ts';
import { backOff } from './panels.ts';
import { isLive, type Session } from './session.ts';
import type { SessionTx } from './session-tx.ts';

export function isOverdue({ session, game, moment }: SessionTx): boolean {
  return !session.clockHold && (deadlineOf(session, game.rules)?.at ?? Infinity) <= moment.now;
}

/** The time at which players lose something, if it has come. Their shards must have been up until then. */
export function costlyDueAt(current: SessionTx): number | undefined {
  const { session, game, moment } = current;
  if (isOverdue(current)) {
    const isScoring = session.status === 'open' && game.crowd?.rules.closedRound(session.state) !== undefined;
    // A round that closed early has no clock left, but its answers may have waited out an outage.
    return playersClock(session, game.rules)?.at ?? (isScoring ? moment.now - 2 * BEAT : undefined);
  }
  return isLive(session) && idleAt(session) <= moment.now ? idleAt(session) : undefined;
}

async function expire(current: SessionTx): Promise<void> {
  const { session, game, moment } = current;
  if (session.status === 'invited')
    return current.close(session.challenge?.readyCheck ? 'forfeited' : 'unanswered');
  if (session.status !== 'open') {
    session.rematch = undefined;
    return current.markChanged();
  }
  const step = (await resolveRound(current)) ?? game.rules.expire?.(session.state, moment);
  if (!step) throw new Error(`${game.id} has a deadline but no "expire"`);
  await current.advance(step, session.state);
}

/** No tap has brought the panel back. Nobody forfeits, or deleting the message would win a duel. */
async function stopWaiting(current: SessionTx): Promise<void> {
  current.session.clockHold = undefined;
  await (current.game.crowd ? abortUndelivered(current) : current.close('broken'));
}

async function closeIfIdle(current: SessionTx): Promise<void> {
  const { session, game, moment, outages } = current;
  // A game with a clock is ended by that clock, however long an outage has made it.
  if (deadlineOf(session, game.rules) && !waitsForTap(session)) return current.touch();
  session.idleCredit = Math.max(session.idleCredit ?? 0, measureLoss(outages, idleSince(session)).lost);
  if (idleAt(session) > moment.now) return;
  await (waitsForTap(session) ? stopWaiting(current) : current.close('idle'));
}

/** Gives back lost time, and shows the new deadline. Returns true if there was any. */
export function correctClock(current: SessionTx): boolean {
  const { session, game } = current;
  if (session.clockHold) return false;
  const showsPastDeadline = isOverdue(current);
  const lost = current.creditLostTime();
  current.correctDeadline(lost);
  // A player who sees that their time is up will not tap, so the clock also waits for the correction.
  if (lost > 0 && showsPastDeadline) holdClock(session, game.rules, session.creditedUntil ?? 0);
  return lost > 0;
}

/** Acts on one of the session's timers: its clock, then idleness, then the retry of a dirty panel. */
export async function wakeUp(current: SessionTx): Promise<Session> {
  const { session, moment } = current;
  if (session.status === 'open' && current.hooks?.isMissed?.(current)) await current.close('missed');
  correctClock(current);
  if (isOverdue(current)) await expire(current);
  else if (isLive(session) && idleAt(session) <= moment.now) await closeIfIdle(current);
  else if (session.retry && session.retry.at <= moment.now) backOff(session, moment.now);
  // Saved even when nothing was due, which moves it to the right index after a change in the number of shards.
  return current.save();
}
