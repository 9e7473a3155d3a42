// Where Parlor cannot post, a shared panel can be edited only while some tap's token lives.
import { panelFor } from '../engine/panels.ts';
import type { Session } from '../engine/session.ts';
import { MINUTE } from '../time.ts';
import type { CommandContext } from './context.ts';
import { sourceMessageOf } from './incoming.ts';
import { tappedMessage } from './interaction.ts';

const OLD_TOKEN: number = 5 * MINUTE;

/** Sessions whose panel is taking a newer token, so that a crowd offers only one. */
const renewing = new Set<string>();

/** Redraws the panel with this tap's token, if the tap was on it. A failure is left to the next tap. */
async function takeToken(
  { incoming, services: { engine, sync }, responder, now }: CommandContext,
  session: Session,
): Promise<void> {
  const panel = panelFor(session);
  const source = sourceMessageOf(incoming);
  const isOnPanel = source !== undefined && source.id === session.panels[panel]?.message?.id;
  if (session.location.reachable || !isOnPanel || renewing.has(session.id)) return;
  renewing.add(session.id);
  const message = tappedMessage(incoming, source, now);
  await engine
    .movePanel(session.id, panel, message)
    .then((moved) => sync.update(moved, panel, message, responder))
    .catch(() => undefined);
  renewing.delete(session.id);
}

export async function renewOldToken(context: CommandContext, session: Session): Promise<void> {
  const takenAt = session.panels[panelFor(session)]?.message?.token?.at ?? 0;
  if (context.now - takenAt >= OLD_TOKEN) await takeToken(context, session);
}

/** Call before acting on the tap: the message is out of date, so the tap may well be refused. */
export async function renewLostToken(context: CommandContext, session: Session): Promise<void> {
  const { status, audience } = session.panels[panelFor(session)] ?? {};
  if (status === 'unreachable' && audience === 'everyone') await takeToken(context, session);
}
