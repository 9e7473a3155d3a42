import type { Clock } from '../clock.ts';
import type { Message } from '../delivery/message.ts';
import type { WriteResult } from '../delivery/panel.ts';
import { MessageSync } from '../delivery/sync.ts';
import { Unreachable } from '../delivery/transport.ts';
import { WriteLock } from '../delivery/write-lock.ts';
import type { Engine } from '../engine/engine.ts';
import { shardsUsed } from '../engine/meta.ts';
import type { Session } from '../engine/session.ts';
import type { Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import { Refused } from '../refusal.ts';
import type { Attachment, Screen } from '../screens/kit.ts';
import { Conflict, StoreFailure } from '../store/store.ts';
import { MINUTE } from '../time.ts';
import { isInvalidBody } from './payload.ts';
import { renderBroken, renderLink, renderPanel } from './render.ts';
import type { MessageWriter } from './writer.ts';

/** The released values of the metric's label. */
const METRIC_LABELS: Record<WriteResult['type'], string> = {
  sent: 'through',
  retry: 'astray',
  failed: 'refused',
};

interface Parts {
  engine: Engine;
  writer: MessageWriter;
  clock: Clock;
  log: Log;
  metrics: Metrics;
  /** The shards that this process runs. */
  shardIds: number[];
}

/** Connects delivery, which knows neither, to the engine and to Discord. */
export function createMessageSync(parts: Parts): MessageSync<Session> {
  const { engine, writer, clock, log, metrics, shardIds } = parts;
  const deps = { store: engine.deps.store, now: clock.now };
  /** When each kind of failure was last logged as a warning, so that an outage does not flood the log. */
  const warnedAt = new Map<string, number>();

  function logFailure(err: unknown, session: Session, panel: string): void {
    const cause = err instanceof Error && err.cause !== undefined ? err.cause : err;
    const message =
      err instanceof Unreachable
        ? 'Discord refused a game’s message'
        : 'A game’s message was not delivered, and will be tried again';
    const kind = `${message} ${(cause as { code?: unknown }).code}`;
    const isNews = clock.now() - (warnedAt.get(kind) ?? -Infinity) > MINUTE;
    if (isNews) warnedAt.set(kind, clock.now());
    const isOurFault = isInvalidBody(cause) || cause instanceof TypeError;
    const usualLevel = isNews ? 'warn' : 'debug';
    log[isOurFault ? 'error' : usualLevel]({ err, session: session.id, panel }, message);
  }

  /** Sessions whose next try is rendered as text, because a picture could not be drawn. */
  const picturesFailed = new Set<string>();

  function watchPicture({ name, bytes }: Attachment, { id }: Session): Attachment {
    const failed = (err: unknown): never => {
      log.error({ err, session: id, picture: name }, 'A picture could not be drawn');
      picturesFailed.add(id);
      clock.after(MINUTE, () => picturesFailed.delete(id));
      throw new Error('A picture could not be drawn');
    };
    return { name, bytes: () => Promise.resolve().then(bytes).catch(failed) };
  }

  async function render(
    session: Session,
    panel: string,
    message: Message,
    isDecoration: boolean,
  ): Promise<Screen> {
    try {
      const target = picturesFailed.has(session.id) ? { ...message, canAttach: false } : message;
      const screen = await renderPanel(deps, session, panel, target, isDecoration);
      return { ...screen, attachments: screen.attachments.map((picture) => watchPicture(picture, session)) };
    } catch (err) {
      if (err instanceof StoreFailure || err instanceof Conflict) throw err;
      log.error({ err, session: session.id, panel }, 'A game could not be rendered');
      // Its players cannot play, so no clock of theirs may run out.
      engine.closeIfClockRuns(session.id, 'broken').catch(() => undefined);
      return renderBroken(deps, session, panel, message);
    }
  }

  const writeLock = new WriteLock(deps.store, clock);
  const hasOtherWriters = (session: Session): boolean =>
    shardsUsed(session, engine.deps.shardCount).some((shard) => !shardIds.includes(shard));

  const sync = new MessageSync<Session>(
    {
      transport: writer,
      read: (id) => engine.read(id),
      lock: (session, panel) => (hasOtherWriters(session) ? writeLock.acquire(session.id, panel) : undefined),
      render,
      renderLink: (session, panel, move) => renderLink(deps, session, panel, move),
      report: ({ id }, delivery) =>
        engine.recordDelivery(id, delivery).catch((err) => {
          if (!(err instanceof Refused)) log.warn({ err, session: id }, 'A delivery was not recorded');
          return undefined;
        }),
      onResult: ({ type }) => metrics.deliveries.inc({ went: METRIC_LABELS[type] }),
      onError: logFailure,
    },
    clock,
  );
  engine.onChange((session) => void sync.deliver(session));
  return sync;
}
