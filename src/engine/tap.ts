import type { Message } from '../delivery/message.ts';
import { canShowIn } from '../delivery/panel.ts';
import { Refused } from '../refusal.ts';
import { type Action, isConfirmed, isLeaving, type Patch } from './action.ts';
import { forgetPings } from './challenge-pings.ts';
import { releaseClaim, requireGamesChannel, requireRoom, takeClaim } from './claims.ts';
import { type Move, otherSeat, type Seat, STALE } from './contract.ts';
import { noteSeen } from './fair-clock.ts';
import { CHALLENGE_LIFE } from './limits.ts';
import { shardsUsed } from './meta.ts';
import { applyPanelEvent } from './panels.ts';
import { hasProgress } from './progress.ts';
import { markReady, type ReadyCheck, readyUntil } from './ready-check.ts';
import { isLive, type Player, type Session, seatOf } from './session.ts';
import type { SessionTx } from './session-tx.ts';
import { invite, offerToReplace } from './start.ts';

export interface Tap {
  interaction: string;
  session: string;
  generation: number;
  panel: string;
  action: Action;
  player: Player;
  /** May run a party that someone else began. */
  moderator: boolean;
  /** The tapped message, with this tap's token. */
  message: Message;
}

/**
 * - `blocked` names another open game of the same kind, which the player may resume or replace.
 * - `asks` has changed nothing, because the player must first confirm that they want to lose their progress.
 */
type TapStatus = { status: 'applied' | 'stale' | 'over' | 'asks' } | { status: 'blocked'; by: Session };
/** `quietFor` is how long nobody had acted before a tap that changed something. */
export type Tapped = TapStatus & { session: Session; quietFor?: number };

const APPLIED: TapStatus = { status: 'applied' };
const IGNORED: TapStatus = { status: 'stale' };

function patched(options: unknown, patch: Patch): unknown {
  const entries = Object.entries({ ...(options as object), ...patch });
  return Object.fromEntries(entries.filter(([, value]) => value !== ''));
}

async function answerChallenge(current: SessionTx, tap: Tap): Promise<TapStatus> {
  const { session } = current;
  const { action, player } = tap;
  const to = session.challenge?.to;
  const isChallenger = seatOf(session, player.id) === 0;
  if (!isChallenger && to && to.id !== player.id) throw new Refused('notInvited', { name: to.name });

  if (action.kind === 'decline') {
    if (!isChallenger && !to) throw new Refused('openSeat');
    await current.close(isChallenger ? 'withdrawn' : 'declined');
  } else if (action.kind === 'quit' || action.kind === 'set') {
    if (!isChallenger) throw new Refused('challengerOnly');
    if (action.kind === 'set') {
      current.useOptions(patched(session.options, action.patch));
      await invite(current, to, session.challenge?.quiet);
    } else await current.close('withdrawn');
  } else if (action.kind === 'accept' && tap.generation === session.generation) {
    if (isChallenger) throw new Refused('ownChallenge');
    await requireRoom(current.tx, player);
    forgetPings(current.tx, session.players[0]?.id ?? '', player.id);
    session.players.push(player);
    await current.setup();
  } else return IGNORED;
  return APPLIED;
}

async function answerReadyCheck(current: SessionTx, check: ReadyCheck, tap: Tap): Promise<TapStatus> {
  const { session, moment } = current;
  const seat = seatFor(session, tap);
  if (tap.action.kind !== 'accept' || readyUntil(check, seat, moment.now)) return IGNORED;
  markReady(check, seat, moment.now);
  if (readyUntil(check, otherSeat(seat), moment.now)) await current.setup();
  else current.markChanged();
  return APPLIED;
}

async function playAgain(current: SessionTx, seat: Seat, patch: Patch): Promise<TapStatus> {
  const { session, moment, tx } = current;
  if (session.kind === 'duel') {
    // An offer lapses, or accepting it days later would win by forfeit.
    const offer = session.rematch && session.rematch.until > moment.now ? session.rematch : undefined;
    if (offer?.by === seat) throw new Refused('rematchWaiting');
    if (!offer) {
      session.rematch = { by: seat, until: moment.now + CHALLENGE_LIFE };
      current.markChanged();
      current.startClock();
      return APPLIED;
    }
  } else current.useOptions(patched(session.options, patch));

  await requireGamesChannel(tx, session);
  const holder = await takeClaim(tx, session);
  if (holder) return { status: 'blocked', by: await offerToReplace(holder, current) };
  for (const player of session.players) await requireRoom(tx, player);
  for (const [name, { final }] of Object.entries(session.panels)) {
    if (!final) applyPanelEvent(session, name, { type: 'revived' });
  }
  await current.setup(true);
  return APPLIED;
}

async function afterTheEnd(current: SessionTx, seat: Seat, { action, generation }: Tap): Promise<TapStatus> {
  const { kind, status, origin, generation: currentGeneration } = current.session;
  const isFinishedDuel = kind === 'duel' && status === 'ended';
  const isReplayable = !origin?.fixed && (kind === 'solo' || isFinishedDuel);
  if (action.kind === 'again' && isReplayable) {
    return generation === currentGeneration ? playAgain(current, seat, action.patch) : IGNORED;
  }
  const dismissesResult =
    action.kind === 'quit' && !isConfirmed(action) && kind === 'solo' && status === 'ended';
  if (!dismissesResult) return { status: 'over' };
  await current.close('quit');
  return APPLIED;
}

async function makeMove(current: SessionTx, seat: Seat, words: Move): Promise<TapStatus> {
  const { session } = current;
  const { rules, storage } = current.game;
  const move = rules.moves.safeParse(words);
  if (!rules.begun(session.state) && storage?.loadsAgainAtStart?.(session.state)) await current.setup();
  const step = move.success ? rules.apply(session.state, move.data, current.turn(seat, move.data)) : STALE;
  if ('refused' in step) {
    if (step.refused === 'stale') return IGNORED;
    throw new Refused(step.refused, step.values);
  }
  // A single panel is the tapped one, which is rendered anyway, so there is no need to compare views.
  await current.advance(step, Object.keys(session.panels).length > 1 ? session.state : undefined);
  return APPLIED;
}

async function play(current: SessionTx, seat: Seat, tap: Tap): Promise<TapStatus> {
  const { session } = current;
  const { rules } = current.game;
  const { action } = tap;
  const isChangeable = session.kind !== 'duel' && !session.origin?.fixed;
  // Menus skip the check of the generation, so that two quick choices both count.
  if (action.kind === 'set' && isChangeable && !rules.begun(session.state)) {
    current.useOptions(patched(session.options, action.patch));
    await current.setup();
    return APPLIED;
  }
  if (tap.generation !== session.generation) return IGNORED;

  if (action.kind === 'move') return makeMove(current, seat, action.move);
  if (action.kind === 'reset' && !isChangeable) return IGNORED;
  if (isLeaving(action.kind) && !isConfirmed(action) && hasProgress(session, rules))
    return { status: 'asks' };
  if (action.kind === 'resign' && rules.resign) await current.advance(rules.resign(session.state, seat));
  else if (action.kind === 'resign' || action.kind === 'quit') await current.giveUp(seat);
  else if (action.kind === 'reset') await current.setup();
  else if (action.kind === 'challenge' && isChangeable && !rules.begun(session.state)) {
    await releaseClaim(current.tx, session);
    session.panels = {};
    await invite(current, undefined);
  } else return IGNORED;
  return APPLIED;
}

function seatFor(session: Session, { player, moderator, panel, action }: Tap): Seat {
  const seat = seatOf(session, player.id) ?? (session.kind === 'party' && moderator ? 0 : undefined);
  const audience = session.panels[panel]?.audience;
  // The panel that raised a question may be gone by the time that it is answered.
  const mayTap = audience === 'everyone' || audience === seat || isConfirmed(action);
  if (seat !== undefined && mayTap) return seat;
  if (session.kind === 'party' && seat === undefined) throw new Refused('hostOnly');
  if (!isLive(session) && action.kind !== 'again') throw new Refused('over');
  if (seat !== undefined) throw new Refused('movedOn');
  throw new Refused(action.kind === 'accept' && !session.origin ? 'seatTaken' : 'notYours', {
    name: session.players[0]?.name ?? '',
  });
}

async function act(current: SessionTx, tap: Tap): Promise<TapStatus> {
  const { session } = current;
  const readyCheck = session.challenge?.readyCheck;
  if (session.status === 'invited')
    return readyCheck ? answerReadyCheck(current, readyCheck, tap) : answerChallenge(current, tap);
  const seat = seatFor(session, tap);
  if (session.recentInteractions.includes(tap.interaction)) return IGNORED;
  return session.status === 'open' ? play(current, seat, tap) : afterTheEnd(current, seat, tap);
}

/** True if the tap shows that its panel is in another message than was stored, or within reach again. */
function findsPanel({ panels, location }: Session, tap: Tap): boolean {
  const panel = panels[tap.panel];
  if (!panel || !canShowIn(panel, tap.message, location.channel)) return false;
  return panel.status === 'unreachable' || panel.message?.id !== tap.message.id;
}

/** Once the player has confirmed, a private panel can be edited only with the token of the tap that asked. */
function keepToken(current: SessionTx, { panel, message }: Tap): Session {
  const { session } = current;
  const stored = session.panels[panel];
  if (stored?.status !== 'shown' || stored.message?.id !== message.id) return session;
  applyPanelEvent(session, panel, { type: 'tapped', message, answerSuffices: true });
  return current.save();
}

async function takeConfirmation(current: SessionTx, tap: Tap): Promise<Tapped> {
  const tapped = await act(current, tap);
  if (tapped.status !== 'applied') return { ...tapped, session: current.session };
  current.touch(tap.interaction);
  return { ...tapped, session: current.save() };
}

/** A second writer could use a tap's stored token too early: it works only once the tap has been answered. */
function hasOneWriter({ session, deps }: SessionTx): boolean {
  return Object.keys(session.panels).length === 1 && shardsUsed(session, deps.shardCount).length === 1;
}

/** Applies a tap and saves the session, unless the tap changes nothing. */
export async function takeTap(current: SessionTx, tap: Tap): Promise<Tapped> {
  const { session, game } = current;
  current.creditLostTime();
  if (isConfirmed(tap.action)) return takeConfirmation(current, tap);
  noteSeen(session, tap.panel, session.version);
  const tapped = await act(current, tap);
  if (tapped.status === 'asks') return { ...tapped, session: keepToken(current, tap) };
  if (tapped.status === 'blocked') return { ...tapped, session };
  // What a public game played may have become secret since, and `Play again` would then show it to all.
  const isPublic = !tap.message.private && !tap.message.direct;
  if (isPublic && session.status === 'open' && game.storage?.secret?.(session.state))
    throw new Refused('secret');
  if (tapped.status !== 'applied' && !findsPanel(session, tap)) return { ...tapped, session };

  // If the answer to such a move is lost, the old buttons still work. So it needs no second commit to say that it arrived.
  const answerSuffices =
    tap.action.kind === 'move' && isLive(session) && !game.crowd && hasOneWriter(current);
  applyPanelEvent(session, tap.panel, { type: 'tapped', message: tap.message, answerSuffices });
  const quietFor = current.moment.now - session.touchedAt;
  if (tapped.status === 'applied') current.touch(tap.interaction);
  return { ...tapped, session: current.save(), quietFor };
}
