import type { Clock } from '../clock.ts';
import type { Screen } from '../screens/kit.ts';
import { KeyedQueue } from '../store/queue.ts';
import { Decoration } from './decoration.ts';
import type { Message } from './message.ts';
import { canShowIn, type Delivery, dirtyPanels, isOldMessage, type WriteResult } from './panel.ts';
import { type HasPanels, type Render, type SyncParts, Unreachable, type Written } from './transport.ts';

/** An answer that takes longer than this is reported, so that the wait is not charged to the player. */
const SLOW_ANSWER = 1000;
/** How long a panel is left to the process that is about to show it as a reply. */
const REPLY_WAIT = 8000;

/** Answers a tap with this screen, and returns the message that shows it. */
export type Respond = (render: Render) => Promise<Message>;

/** How a write travels: as the answer to a tap, in its message or a new one, or by Parlor's own request. */
type Route = 'update' | 'reply' | 'request' | 'decoration';

const isAnswer = (route: Route): boolean => route === 'update' || route === 'reply';

/** The writes that wait for one panel. It exists only while there are some. */
interface Pending<Session> {
  newest: Session;
  count: number;
  /** The newest tap's acknowledgement, before which its token does not work. */
  acknowledging?: Promise<unknown>;
  lastSent?: { version: number; message: Message };
}

type Write<Session> = (pending: Pending<Session>, render: Render) => Promise<Written | undefined>;

/** Keeps each panel's message up to date, with one write in flight at a time, always of the newest state. */
export class MessageSync<Session extends HasPanels> {
  readonly #parts: SyncParts<Session>;
  readonly #clock: Clock;
  readonly #queue = new KeyedQueue();
  readonly #pending = new Map<string, Pending<Session>>();
  readonly #decoration: Decoration;
  readonly #inFlight = new Set<Promise<unknown>>();

  constructor(parts: SyncParts<Session>, clock: Clock) {
    this.#parts = parts;
    this.#clock = clock;
    this.#decoration = new Decoration(clock);
  }

  /** Answers a tap by updating the tapped message. If the panel is busy, the tap is acknowledged first. */
  async update(
    session: Session,
    panel: string,
    message: Message,
    tap: { acknowledge(): Promise<unknown>; update(screen: Screen): Promise<void> },
  ): Promise<void> {
    const busy = this.#pending.get(keyOf(session.id, panel));
    if (busy) busy.acknowledging = tap.acknowledge();
    await this.#enqueue(session, panel, 'update', async (pending, render) => {
      if (hasSent(pending, pending.newest.version, message)) return undefined;
      await tap.update(await render(message));
      return { message };
    });
  }

  /** Answers with a new message that shows the panel. Returns it, or nothing if that failed. */
  reply(session: Session, panel: string, respond: Respond): Promise<Message | undefined> {
    return this.#enqueue(session, panel, 'reply', async (_, render) => ({ message: await respond(render) }));
  }

  /** Writes a panel with no tap to answer. Returns its message, or nothing if that failed. */
  send(session: Session, panel: string): Promise<Message | undefined> {
    return this.#enqueue(session, panel, 'request', (pending, render) =>
      this.#request(pending, panel, render),
    );
  }

  /** Writes every dirty panel. Resolves when each has been tried, and never rejects. */
  deliver(session: Session, except?: string): Promise<unknown> {
    const panels = dirtyPanels(session.panels).filter((panel) => panel !== except);
    return Promise.all(panels.map((panel) => this.send(session, panel)));
  }

  /** Redraws a panel later as decoration, unless something else redraws it first. */
  decorate(id: string, panel: string, delay: number): void {
    const key = keyOf(id, panel);
    const redraw = async (): Promise<void> => {
      const session = await this.#parts.read(id);
      const { status, message, final } = session.panels[panel] ?? {};
      if (status !== 'shown' || !message?.id || final || this.#pending.has(key)) return;
      const wait = this.#parts.transport.decorationWait(message);
      if (wait > 0) return this.decorate(id, panel, wait);
      await this.#enqueue(session, panel, 'decoration', (pending, render) =>
        this.#request(pending, panel, render, true),
      );
    };
    this.#decoration.request(key, delay, () => this.#track(redraw()));
  }

  /** Resolves when no write is in flight. */
  async idle(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.allSettled(this.#inFlight);
  }

  stop(): void {
    this.#decoration.stop();
  }

  #track<T>(work: Promise<T>): Promise<T> {
    const tracked = work.finally(() => this.#inFlight.delete(tracked));
    this.#inFlight.add(tracked);
    return tracked;
  }

  async #request(
    pending: Pending<Session>,
    name: string,
    render: Render,
    isDecoration = false,
  ): Promise<Written | undefined> {
    const { newest: session, acknowledging, lastSent } = pending;
    const panel = session.panels[name];
    if (!panel || panel.status === 'unreachable') return undefined;
    // The write before this one may have posted the message, and the session not know it yet.
    const justPosted = lastSent && !isOldMessage(panel, lastSent.message) ? lastSent.message : undefined;
    const message = panel.message?.id ? panel.message : (justPosted ?? panel.message);
    if (hasSent(pending, panel.changed, message)) return undefined;
    await acknowledging;
    return this.#parts.transport.write({ session, name, panel: { ...panel, message }, render, isDecoration });
  }

  /** `write` returns nothing if there was no need to write. Never rejects. */
  #enqueue(
    session: Session,
    panel: string,
    route: Route,
    write: Write<Session>,
  ): Promise<Message | undefined> {
    const key = keyOf(session.id, panel);
    const pending = this.#pending.get(key) ?? { newest: session, count: 0 };
    if (session.version >= pending.newest.version) pending.newest = session;
    pending.count++;
    this.#pending.set(key, pending);

    const run = async (): Promise<Message | undefined> => {
      const startedAt = this.#clock.now();
      const queued = pending.newest;
      const lock = this.#parts.lock(queued, panel);
      const mayWrite = !lock || (await this.#awaitLock(pending, panel, route, lock));
      const rendered = pending.newest;
      const delivery = mayWrite ? await this.#attempt(pending, panel, route, write, startedAt) : undefined;
      if (delivery) this.#parts.onResult(delivery.result);
      // Late or lost decoration keeps nobody from playing, so only a message that has gone is news.
      const isNews = delivery && (route !== 'decoration' || delivery.result.type === 'failed');
      const wasDirty = [queued, rendered].some(({ panels }) => panels[panel]?.status === 'dirty');
      const stored = isNews && (await this.#report(rendered, delivery, wasDirty));
      // Not before the report, which may tell the next writer of a new message.
      if (lock) await lock.then((release) => release()).catch(() => undefined);
      if (--pending.count === 0) this.#pending.delete(key);
      if (stored && delivery.result.type !== 'retry') this.#followUp(stored, rendered, delivery);
      return delivery && delivery.result.type !== 'sent' ? undefined : pending.lastSent?.message;
    };
    return this.#track(this.#queue.run(key, run));
  }

  /** Waits for the lock, then reads the session again. False if the write is left for a retry. */
  async #awaitLock(
    pending: Pending<Session>,
    panel: string,
    route: Route,
    lock: Promise<unknown>,
  ): Promise<boolean> {
    try {
      await lock;
      const stored = await this.#parts.read(pending.newest.id);
      if (stored.version >= pending.newest.version && stored.panels[panel]) pending.newest = stored;
    } catch (error) {
      this.#parts.onError(error, pending.newest, panel);
      // A reply is a new message, so it cannot overwrite a newer screen.
      return route === 'reply';
    }
    const { id, token } = pending.newest.panels[panel]?.message ?? {};
    const awaitsReply = !id && token !== undefined && this.#clock.now() - token.at < REPLY_WAIT;
    return isAnswer(route) || !awaitsReply;
  }

  async #attempt(
    pending: Pending<Session>,
    panel: string,
    route: Route,
    write: Write<Session>,
    startedAt: number,
  ): Promise<Delivery | undefined> {
    const session = pending.newest;
    const { version } = session;
    const render: Render = async (message) => {
      this.#decoration.cancel(keyOf(session.id, panel));
      const screen = await this.#parts.render(session, panel, message, route === 'decoration');
      if (screen.redrawAt !== undefined)
        this.decorate(session.id, panel, screen.redrawAt - this.#clock.now());
      return screen;
    };
    try {
      const written = await write(pending, render);
      if (!written) return undefined;
      const { message, postedAt } = written;
      pending.lastSent = { version, message };
      const linked = await this.#linkOldMessages(session, panel, message);
      return { panel, startedAt, postedAt, result: { type: 'sent', version, message, linked } };
    } catch (error) {
      // When only a tap's answer failed, the other routes may still reach the message.
      const isForGood = !isAnswer(route) && error instanceof Unreachable;
      const result: WriteResult = isForGood
        ? { type: 'failed', message: session.panels[panel]?.message }
        : { type: 'retry' };
      this.#parts.onError(error, session, panel);
      return { panel, startedAt, result };
    }
  }

  /** Edits the messages that a panel has left into links. Returns those that need no second try. */
  async #linkOldMessages(session: Session, name: string, to: Message): Promise<Message['id'][]> {
    const panel = session.panels[name];
    if (!panel?.oldMessages || !canShowIn(panel, to, session.location.channel) || isOldMessage(panel, to))
      return [];
    const render: Render = (from) => this.#parts.renderLink(session, panel, { from, to });
    const done: Message['id'][] = [];
    for (const message of panel.oldMessages) {
      const isDone = await this.#parts.transport
        .write({ session, name, panel: { ...panel, message }, render })
        .then(
          () => true,
          (error) => error instanceof Unreachable,
        );
      if (isDone) done.push(message.id);
    }
    return done;
  }

  /** Returns the session as stored afterwards, or nothing if there was nothing to store. */
  async #report(session: Session, delivery: Delivery, wasDirty: boolean): Promise<Session | undefined> {
    const { result, startedAt } = delivery;
    const panel = session.panels[delivery.panel];
    if (!panel) return undefined;
    if (result.type === 'retry' && wasDirty && session.clockHold) return undefined;
    if (result.type === 'sent') {
      const isCopy =
        panel.message?.id !== undefined && !canShowIn(panel, result.message, session.location.channel);
      const wasSlow = this.#clock.now() - startedAt > SLOW_ANSWER;
      // Usually a tap's own answer has shown a move promptly, and the move's commit has already said so.
      if (isCopy || (!wasDirty && !wasSlow)) return undefined;
    }
    const stored = await this.#parts.report(session, delivery);
    const wasDropped = panel.temporary && stored !== undefined && !stored.panels[delivery.panel];
    // Not awaited, or `stored` would be out of date by the time that its other panels are written.
    if (wasDropped && result.type === 'sent')
      void this.#track(this.#parts.transport.remove(result.message).catch(() => undefined));
    return stored;
  }

  /** Starts the writes that a report has made necessary. Anything else that is dirty is under way or awaits a retry. */
  #followUp(stored: Session, rendered: Session, { panel, result }: Delivery): void {
    for (const name of dirtyPanels(stored.panels)) {
      const [before, after] = [rendered.panels[name], stored.panels[name]];
      const hasChanged = after?.changed !== before?.changed;
      const gainedOldMessage = after?.oldMessages?.some(
        (message) => !before || !isOldMessage(before, message),
      );
      const hasAnotherRoute = name === panel && result.type === 'failed';
      if (hasChanged || gainedOldMessage || hasAnotherRoute) void this.send(stored, name);
    }
  }
}

const keyOf = (session: string, panel: string): string => `${session}:${panel}`;

function hasSent({ lastSent }: Pending<unknown>, version: number, message: Message | undefined): boolean {
  return lastSent !== undefined && lastSent.version >= version && lastSent.message.id === message?.id;
}
