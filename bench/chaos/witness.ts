import { ChannelType, type Message } from '../../src/playground/discord/model.ts';
import { Seen } from '../../tests/support/person.ts';
import type { Fleet } from './fleet.ts';
import { ENDED, isClosed, type Reading, read, troubleIn } from './reading.ts';
import type { RunRecord } from './record.ts';

const TRAIL = 12;

const rank = ({ deal, progress }: Reading): number => deal * (ENDED + 1) + progress;

interface Board {
  /** The message written last, and what it showed. */
  message: Seen;
  latest: Reading;
  furthest: Reading;
}

/** A board began to show a turn, or stopped taking a crowd's answers. */
export interface Sighting extends Pick<Reading, 'deal' | 'board' | 'turn' | 'asks'> {
  ended: boolean;
  at: number;
  /** The shard on which taps on that message arrive. */
  shard: number;
}

/** Everything that anyone has been shown of one game, over all its deals. */
export class Story {
  readonly id: string;
  readonly boards = new Map<string, Board>();
  /** By deal. */
  readonly endings = new Map<number, Reading>();
  readonly sightings: Sighting[] = [];
  /** The last few writes, to explain a finding. */
  readonly trail: string[] = [];
  furthest?: Reading;
  /** The game's id. It, `seats` and `endless` are filled in by the first player to learn of the game. */
  game = '';
  /** Players' ids. */
  seats: string[] = [];
  endless = false;
  closed = false;
  /** Its players have left it: by choice, or because /games no longer lists it. */
  gone = false;
  /** A message of it was deleted, moved or put out of the bot's reach, so its boards may rightly lag. */
  disturbed = false;
  /** By the fleet's clock. */
  writtenAt: number;

  constructor(id: string, now: number) {
    this.id = id;
    this.writtenAt = now;
  }

  get over(): boolean {
    return this.closed || this.furthest?.progress === ENDED;
  }

  note(line: string): void {
    if (this.trail.push(`${new Date().toISOString().slice(14, 23)} ${line}`) > TRAIL) this.trail.shift();
  }

  toString(): string {
    return [`${this.game} ${this.id}`, ...this.trail].join('\n  ');
  }
}

/** Reads every message as it is written, and objects when a game goes backwards. */
export class Witness {
  readonly stories = new Map<string, Story>();
  /** Told of every board that is written. */
  onBoard?: (reading: Reading, message: Seen) => void;
  readonly #record: RunRecord;
  readonly #fleet: Fleet;
  readonly #lastReadings = new WeakMap<Message, Reading>();

  constructor(record: RunRecord, fleet: Fleet) {
    this.#record = record;
    this.#fleet = fleet;
  }

  story(id: string): Story {
    const story = this.stories.get(id) ?? new Story(id, this.#fleet.healthyTime);
    this.stories.set(id, story);
    return story;
  }

  read(message: Seen): Reading | undefined {
    return read(message, (id) => this.stories.get(id)?.furthest, this.#lastReadings.get(message.raw));
  }

  see(raw: Message): void {
    const message = new Seen(raw);
    const last = this.#lastReadings.get(raw);
    const known = last && this.story(last.session);
    if (raw.deleted) {
      if (known) known.disturbed = true;
      return;
    }
    if (known && isClosed(message)) {
      known.closed = true;
      return;
    }
    const reading = this.read(message);
    if (reading) this.#follow(this.story(reading.session), reading, message);
    else this.#overhear(message.text);
  }

  /** The answer to a tap may show no less than its board did before the tap was made. */
  checkAnswer(message: Seen, before: Reading | undefined): void {
    const after = this.read(message);
    if (before && after?.board === before.board && rank(after) < rank(before)) this.#lost(before, after);
  }

  #follow(story: Story, reading: Reading, message: Seen): void {
    const { board, deal, turn, asks, progress } = reading;
    const hidden = message.ephemeral || message.channel.type === ChannelType.DM;
    this.#lastReadings.set(message.raw, reading);
    story.note(`${board} ${deal}.${progress} on ${hidden ? 'hidden' : 'public'} ${message.id.slice(-5)}`);
    if (board.startsWith('seat') && !hidden) this.#record.find('secret', String(story));

    const { furthest: before = reading, latest } = story.boards.get(board) ?? {};
    if (rank(reading) < rank(before)) this.#lost(before, reading);

    const ended = progress === ENDED;
    if (!latest || ended || latest.deal !== deal || latest.turn !== turn || latest.asks !== asks) {
      const shard = this.#fleet.shardOf(message.channel);
      story.sightings.push({ deal, board, turn, asks, ended, at: Date.now(), shard });
    }
    story.boards.set(board, {
      message,
      latest: reading,
      furthest: rank(reading) < rank(before) ? before : reading,
    });
    if (!story.furthest || rank(reading) >= rank(story.furthest)) story.furthest = reading;
    if (ended) story.endings.set(deal, reading);
    story.writtenAt = this.#fleet.healthyTime;
    this.onBoard?.(reading, message);
  }

  #overhear(text: string): void {
    const trouble = troubleIn(text);
    if (trouble === 'broken' || trouble === 'damaged')
      this.#record.find('output', `A player was told: ${text}`);
    else if (trouble) this.#record.count(`told: ${trouble}`);
  }

  #lost(before: Reading, after: Reading): void {
    this.#record.find(
      'lost',
      `${this.story(after.session)}\nshowed\n${before.text}\nand then\n${after.text}`,
    );
  }
}
