import type { Delivery } from '../delivery/panel.ts';
import { holdForPanel, noteSeen } from './fair-clock.ts';
import { applyPanelEvent } from './panels.ts';
import type { Session } from './session.ts';
import type { SessionTx } from './session-tx.ts';

/** Ends a game whose shared panel nobody has seen, and nobody will. */
export async function abortUndelivered(current: SessionTx): Promise<void> {
  const { session, game } = current;
  if (session.status === 'invited') return current.close('unseen');
  if (!game.crowd || session.status === 'closed') return;
  const state = game.crowd.rules.abort(session.state);
  if (session.status === 'open') return current.advance({ state });
  session.state = state;
  current.markChanged();
}

/** Stores how a write to a panel went, and starts or stops the clock to match. */
export async function recordDelivery(current: SessionTx, delivery: Delivery): Promise<Session> {
  const { session, game } = current;
  const { panel: name, result, startedAt } = delivery;
  // A write to a panel that was taken as shown is reported only if it was slow, and the player has waited since it began.
  const wasSlow = result.type === 'sent' && session.panels[name]?.status === 'shown';
  if (wasSlow || result.type === 'retry') holdForPanel(session, game.rules, name, startedAt);
  applyPanelEvent(session, name, result);
  if (result.type === 'sent') noteSeen(session, name, result.version);

  const panel = session.panels[name];
  const wasNeverShown = panel?.status === 'unreachable' && !panel.message?.id;
  if (wasNeverShown && panel.audience === 'everyone' && !panel.final) await abortUndelivered(current);
  // It has no player who could bring its message back with `Resume`.
  if (game.arrangesGames && panel?.status === 'unreachable' && !wasNeverShown && !panel.final)
    applyPanelEvent(session, name, { type: 'moved', version: ++session.version });
  return current.save(delivery.postedAt);
}
