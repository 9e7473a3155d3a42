import { type Action, isConfirmed, isLeaving, type LeavingAction } from '../engine/action.ts';
import type { Move } from '../engine/contract.ts';
import { type Session, seatOf } from '../engine/session.ts';
import { gameOf } from '../games/index.ts';
import { Refused } from '../refusal.ts';
import { confirmLeavingScreen } from '../screens/confirm.ts';
import { commandId, type PanelAddress, PanelIds } from '../screens/custom-id.ts';
import { note, type Screen, withoutDownloads } from '../screens/kit.ts';
import type { Modal } from '../screens/modal.ts';
import { gameName, linkScreen, linkTo } from '../screens/session.ts';
import { SECOND } from '../time.ts';
import { type CommandContext, loadContext, type Request } from './context.ts';
import { redrawHostControls } from './host-controls.ts';
import type { SourceMessage } from './incoming.ts';
import { tappedMessage } from './interaction.ts';
import { isModerator } from './permissions.ts';
import { pingOpponentIfAway, wasReadyEarlier } from './ping-opponent.ts';
import { explainBlock } from './play.ts';
import { sceneOf } from './render.ts';
import { renewLostToken } from './renew-token.ts';

const SECRET_MOVE_SHOWN: number = 5 * SECOND;

/** The path of every move: apply it, commit it, then answer with the panel as it now is. */
export async function tapPanel(
  request: Request,
  source: SourceMessage,
  { address, action }: { address: PanelAddress; action: Action },
): Promise<void> {
  const { services, incoming, responder } = request;
  const { engine, sync } = services;
  const { panel } = address;
  const message = tappedMessage(incoming, source, services.now());
  const tapped = await engine.tap({
    session: address.session,
    generation: address.generation,
    panel,
    interaction: incoming.id,
    action,
    player: incoming.player,
    moderator: isModerator(incoming),
    message,
  });
  const { session, status } = tapped;
  if (status === 'blocked') return explainBlock(await loadContext(request), tapped.by);
  if (status === 'asks' && isLeaving(action.kind)) return askFirst(request, session, address, action.kind);
  if (isConfirmed(action)) return answerConfirmation(request, session, status === 'applied');

  if (message.private && gameOf(session).screen.hostControls) return redrawHostControls(request, session);

  const isShownHere = session.panels[panel]?.message?.id === message.id;
  if (action.kind === 'challenge' && session.status === 'invited' && !isShownHere) {
    // Tapped in private, so the challenge itself is posted where others can see it.
    const posted = await sync.send(session, panel);
    const { t } = await loadContext(request);
    return responder.update(
      posted ? linkScreen(t('signpost.challenge'), linkTo(session, posted), t) : note(t('closed.unseen')),
    );
  }

  const updated = session.panels[panel] && sync.update(session, panel, message, responder);
  const delivered =
    (status === 'applied' || !isShownHere) && sync.deliver(session, isShownHere ? panel : undefined);
  await updated;
  if (status === 'over') throw new Refused('over');
  if (status === 'applied' && action.kind === 'move') return confirmSecretMove(request, session, action.move);
  const hasAgreed = status === 'applied' && (action.kind === 'accept' || action.kind === 'again');
  if (hasAgreed && wasReadyEarlier(session)) await pingOpponentIfAway(request, session, tapped.quietFor ?? 0);
  if (!hasAgreed || session.kind !== 'duel' || session.status !== 'open') return;
  await pingOpponentIfAway(request, session, tapped.quietFor ?? 0);
  if (message.direct || !Object.values(session.panels).some(({ direct }) => direct)) return;
  await delivered;
  await linkToDirectPanel(request, session.id);
}

/** It removes itself, or each round's would push the game further up the screen. */
async function confirmSecretMove(request: Request, session: Session, move: Move): Promise<void> {
  const { secretMove } = gameOf(session).screen;
  if (!secretMove || session.kind !== 'duel' || session.status !== 'open') return;
  const { t, responder, services } = await loadContext(request);
  const words = secretMove(t, move);
  if (!words) return;
  const sent = await responder.reply(note(words), 'private');
  services.clock.after(SECRET_MOVE_SHOWN, () => void responder.deleteReply(sent).catch(() => undefined));
}

async function askFirst(
  request: Request,
  session: Session,
  address: PanelAddress,
  action: LeavingAction,
): Promise<void> {
  // Deferred, so that this tap's token leads to the panel and not to the question.
  request.responder.defer();
  const { t, whisper } = await loadContext(request);
  const about = { name: gameName(t, gameOf(session).screen), kind: session.kind, action };
  const ids = { leave: new PanelIds(address).action(action), stay: commandId('games', 'stay') };
  await whisper(confirmLeavingScreen(t, about, ids));
}

async function answerConfirmation(request: Request, session: Session, applied: boolean): Promise<void> {
  // "Done" waits for the game's own messages, which may take a while.
  request.responder.defer();
  const [{ t, update }] = await Promise.all([loadContext(request), request.services.sync.deliver(session)]);
  await update(note(t(applied ? 'confirm.done' : 'confirm.late')));
}

/** Points the tapper to the panel that has just been sent to their DMs, if it arrived. */
async function linkToDirectPanel(request: Request, id: string): Promise<void> {
  const session = await request.services.engine.read(id);
  const seat = seatOf(session, request.incoming.player.id);
  const own = Object.values(session.panels).find(
    ({ audience, message }) => audience === seat && message?.direct,
  );
  if (!own) return;
  const { t, whisper } = await loadContext(request);
  await whisper(linkScreen(t('signpost.direct'), linkTo(session, own.message), t));
}

async function privateViewOf(
  context: CommandContext,
  session: Session,
  panel: string,
  name: string,
): Promise<Screen | Modal> {
  if (session.state === undefined) throw new Refused('movedOn');
  const runsParty = session.kind === 'party' && isModerator(context.incoming);
  const audience = seatOf(session, context.player.id) ?? (runsParty ? 0 : 'everyone');
  const scene = await sceneOf(context.services, session, { panel, audience }, context);
  return gameOf(session).screen.privateView(name, scene);
}

/** Answers from the tapper's own view, in private or with a modal, and changes nothing. */
export async function showPrivateView(
  context: CommandContext,
  { session: id, panel }: PanelAddress,
  name: string,
): Promise<void> {
  const session = await context.services.engine.peek(id);
  const shown = await privateViewOf(context, session, panel, name).catch(async (error) => {
    await renewLostToken(context, session);
    throw error;
  });
  // A modal must be the first answer. Submitting it brings a token too.
  if ('custom_id' in shown) return context.openModal(shown);
  await renewLostToken(context, session);
  await context.whisper(context.location.canAttach ? shown : withoutDownloads(shown));
}
