import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from 'discord.js';
import type { WriteQueue } from '../../delivery/write-queue.ts';
import type { Log } from '../../log.ts';
import { SECOND } from '../../time.ts';
import type { DiscordClock } from './discord-clock.ts';

/** A sign of life this recent needs no probe. It also keeps pings within the gateway's 120 sends a minute. */
const RECENTLY: number = SECOND;
const PROBE_TIMEOUT: number = 1.5 * SECOND;
/** A failure that is over sooner than this took nothing from anyone. */
const SHORTEST_OUTAGE: number = SECOND;
const LONGEST_UNNOTICED: number = 90 * SECOND;
/** Posting has stopped if it has failed for this long with no success. */
const POSTING_STOPPED_AFTER: number = 30 * SECOND;

const ANSWER_ROUTE = /\/(interactions|webhooks)\//;
const PROBE_ROUTE = /\/users\/@me$/;
const CHANNEL_ROUTE = /\/channels\/(\d+)\/messages/;

export interface MonitorParts {
  clock: DiscordClock;
  queue: WriteQueue;
  log: Log;
  /** Asks the gateway for an acknowledgement, which comes back through `hear`. */
  ping(shard: number): void;
  /** Makes a request that changes nothing. */
  probeRest(): Promise<unknown>;
  /** Taps could not be answered from this time until now. */
  onRestOutage(since: number): void;
  /** Discord answered 401 to the bot's token, and discord.js has dropped it. */
  onUnauthorised(): void;
}

/** A probe that has already taken too long is not waited for again. */
interface Probe {
  done: Promise<unknown>;
  finish?(): void;
  sentAt?: number;
}

/** Watches the gateway and REST, which fail separately, and often without closing any socket. */
export class ConnectionMonitor {
  readonly #parts: MonitorParts;
  readonly #heardAt = new Map<number, number>();
  readonly #pings = new Map<number, Probe>();
  #restProbe?: Probe;
  #restWorkedAt = -Infinity;
  #restFailingSince?: number;
  #posts?: { failingSince: number; failedAt: number };

  constructor(parts: MonitorParts) {
    this.#parts = parts;
  }

  /** For every REST client, so that each response is a sign of life. */
  readonly makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
    const sentAt = this.#parts.clock.now();
    try {
      const response = await DefaultRestOptions.makeRequest(url, init);
      this.#noteResponse(url, response, sentAt, 'Authorization' in (init.headers ?? {}));
      return response;
    } catch (err) {
      this.#noteOutcome(url, sentAt, err);
      throw err;
    }
  };

  get canAnswer(): boolean {
    return this.#restFailingSince === undefined;
  }

  get canPost(): boolean {
    return !this.#posts || this.#posts.failedAt - this.#posts.failingSince < POSTING_STOPPED_AFTER;
  }

  /** Anything has arrived from this shard's gateway. */
  hear(shard: number): void {
    this.#heardAt.set(shard, this.#parts.clock.now());
    this.#pings.get(shard)?.finish?.();
    this.#pings.delete(shard);
  }

  /** Whether the shard hears taps, and nothing suggests that it cannot answer them. `thorough` makes sure of that too. */
  async probe(shard: number, thorough: boolean): Promise<boolean> {
    const isRestInDoubt =
      !this.canAnswer || (thorough && this.#parts.clock.now() - this.#restWorkedAt > RECENTLY);
    const [hears, answers] = await Promise.all([
      this.#probeGateway(shard),
      !isRestInDoubt || this.#probeRest(),
    ]);
    return hears && answers;
  }

  async #probeGateway(shard: number): Promise<boolean> {
    if (this.#parts.clock.now() - (this.#heardAt.get(shard) ?? -Infinity) <= RECENTLY) return true;
    let ping = this.#pings.get(shard);
    if (!ping) {
      let finish: (() => void) | undefined;
      const done = new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, PROBE_TIMEOUT).unref();
        finish = () => resolve(clearTimeout(timer));
      });
      ping = { done, finish };
      this.#pings.set(shard, ping);
    }
    // A ping that was lost in an outage is repeated, or the end of the outage would go unnoticed.
    if (ping.sentAt === undefined || this.#parts.clock.now() - ping.sentAt > PROBE_TIMEOUT) {
      ping.sentAt = this.#parts.clock.now();
      this.#parts.ping(shard);
    }
    await ping.done;
    return this.#pings.get(shard) !== ping;
  }

  async #probeRest(): Promise<boolean> {
    if (!this.#restProbe) {
      const request = this.#parts
        .probeRest()
        .catch(() => undefined)
        .finally(() => {
          this.#restProbe = undefined;
        });
      this.#restProbe = { done: Promise.race([request, sleep(PROBE_TIMEOUT, undefined, { ref: false })]) };
    }
    const probe = this.#restProbe;
    await probe.done;
    return this.#restProbe !== probe && this.canAnswer;
  }

  #noteResponse(url: string, { status, headers }: ResponseLike, sentAt: number, isAuthorised: boolean): void {
    const { clock, queue, onUnauthorised } = this.#parts;
    if (status === 429) this.#noteRateLimit(url, sentAt, Number(headers.get('retry-after')) * SECOND);
    else this.#noteOutcome(url, sentAt, status >= 500 ? new Error(`Discord answered ${status}`) : undefined);
    if (status < 500) clock.noteDateHeader(headers.get('date'), sentAt);
    if (status === 401 && isAuthorised) onUnauthorised();
    const channel = CHANNEL_ROUTE.exec(url)?.[1];
    const remaining = channel && headers.get('x-ratelimit-remaining');
    if (remaining)
      queue.noteLimit(channel, Number(remaining), Number(headers.get('x-ratelimit-reset-after')) * SECOND);
  }

  /** discord.js waits out a 429 in silence, however long it is. It is no sign of life either. */
  #noteRateLimit(url: string, sentAt: number, retryAfter: number): void {
    if (!CHANNEL_ROUTE.test(url)) return;
    const { clock, log } = this.#parts;
    const couldPost = this.canPost;
    this.#posts = { failingSince: this.#posts?.failingSince ?? sentAt, failedAt: clock.now() + retryAfter };
    if (couldPost && !this.canPost)
      log.warn({ retryAfter }, 'Discord’s rate limit has stopped Parlor from posting');
  }

  #noteOutcome(url: string, sentAt: number, err: unknown): void {
    const { clock, log, onRestOutage } = this.#parts;
    const now = clock.now();
    if (CHANNEL_ROUTE.test(url)) {
      this.#posts = err ? { failingSince: this.#posts?.failingSince ?? sentAt, failedAt: now } : undefined;
    }
    if (!ANSWER_ROUTE.test(url) && !PROBE_ROUTE.test(url)) return;
    const since = this.#restFailingSince;
    if (err) {
      // Once a probe fails too, it is an outage, which may have begun at any time since the last success.
      const began = PROBE_ROUTE.test(url) ? Math.max(this.#restWorkedAt, sentAt - LONGEST_UNNOTICED) : sentAt;
      this.#restFailingSince = Math.min(since ?? Infinity, began);
      if (since !== undefined) return;
      log.warn({ err }, 'Discord is not taking answers, and clocks wait until it does');
      void this.#probeRest();
      return;
    }
    this.#restWorkedAt = now;
    this.#restFailingSince = undefined;
    if (since !== undefined && now - since > SHORTEST_OUTAGE) onRestOutage(since);
  }
}
