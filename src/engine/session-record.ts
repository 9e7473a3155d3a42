import { withoutToken } from '../delivery/message.ts';
import type { PanelState } from '../delivery/panel.ts';
import { ownResult } from '../scores/result.ts';
import { defineRecord, type RecordKey, type RecordType } from '../store/record-type.ts';
import { schedulePayout } from './jobs.ts';
import { type Session, seatOf, sessionSchema } from './session.ts';
import { upgradeSession } from './session-upgrade.ts';

/** A token would let a reader of the backup post as the bot. */
export function withoutTokens(session: Session): Session {
  const panels = Object.entries(session.panels).map(([name, panel]): [string, PanelState] => [
    name,
    {
      ...panel,
      message: panel.message && withoutToken(panel.message),
      oldMessages: panel.oldMessages?.map(withoutToken),
    },
  ]);
  return { ...session, panels: Object.fromEntries(panels) };
}

/** Lists what may be shown, so that no seed, token or secret of the game can slip out with a new field. */
function ownPart(session: Session, player: string): object {
  const { game, kind, status, closure, origin, options, location, touchedAt, ending, challenge } = session;
  const seat = seatOf(session, player);
  return {
    game,
    kind,
    status,
    closure,
    ...(origin && { [origin.kind]: origin.id }),
    options,
    channel: location.channel,
    lastPlayedAt: new Date(touchedAt),
    player: seat === undefined ? challenge?.to : session.players[seat],
    result: ending && ownResult(ending.result, player),
  };
}

export const sessions: RecordType<Session> = defineRecord({
  pattern: 'session:*',
  version: 2,
  schema: sessionSchema,
  upgrade: upgradeSession,
  migrate(tx, _key, { value: session }) {
    if (session.paid !== undefined) schedulePayout(tx, session.id, session.touchedAt);
  },
  forBackup: withoutTokens,
  forExport: ownPart,
});

export const sessionKey = (id: string): RecordKey<Session> => sessions.key(id);
