import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { sessionKey } from '../../src/engine/session-record.ts';
import { matchesOf } from '../../src/events/tournaments/brackets/bracket.ts';
import { parseOrigin } from '../../src/events/tournaments/progress.ts';
import { readRoster } from '../../src/events/tournaments/roster.ts';
import { runningTournaments, tournamentIn } from '../../src/events/tournaments/storage.ts';
import { readTournamentResult } from '../../src/scores/tournaments.ts';
import type { Seen } from '../../tests/support/person.ts';
import { LONG_PATIENCE, play } from './play.ts';
import type { Player } from './player.ts';
import { commandButtons } from './reading.ts';
import { type Stage, until } from './stage.ts';

/** In turn. Small, so that the last one ends soon after the faults do. */
const KINDS = [
  { game: 'rps', format: 'knockout', entrants: 4 },
  { game: 'rpsls', format: 'round-robin', entrants: 3 },
  { game: 'battleship', format: 'knockout', entrants: 3 },
] as const;
const BETWEEN_LOOKS = 1500;

const showing = ({ person, channel }: Player, words: string): Seen[] =>
  person.sees(channel).filter((message) => !message.ephemeral && commandButtons(message, words).length > 0);

/** Runs tournaments, and holds each bracket against the duels that were played for it. */
export class Tournaments {
  readonly #stage: Stage;
  readonly #organiser: Player;
  readonly #players: Player[];
  readonly #ids: string[] = [];

  constructor(stage: Stage, organiser: Player, players: Player[]) {
    this.#stage = stage;
    this.#organiser = organiser;
    this.#players = players;
  }

  async keepRunning(): Promise<void> {
    for (;;) {
      const { entrants, ...options } = KINDS[this.#ids.length % KINDS.length] ?? KINDS[0];
      await this.#organiser.think();
      // A command whose answer was lost may have opened one all the same.
      const [id] = (await this.#running()) ?? [];
      if (id) await this.#run(id, this.#players.slice(0, entrants));
      else if (this.#stage.phase === 'storm')
        await this.#organiser.hears(await this.#organiser.command('tournament', options));
      else return;
      if (this.#stage.phase === 'over') return;
    }
  }

  async conclude(): Promise<void> {
    for (const id of this.#ids) await this.#check(id);
  }

  /** Nothing while the store is down. */
  async #running(): Promise<string[] | undefined> {
    const server = this.#organiser.channel.server?.id ?? '';
    const sessions = await runningTournaments(this.#stage.store, server).catch(() => undefined);
    return sessions?.map(({ id }) => id);
  }

  async #run(id: string, entrants: Player[]): Promise<void> {
    this.#ids.push(id);
    await Promise.all(
      entrants.map((player) => this.#tapUntil(player, `tournament:join:${id}`, /You are in/)),
    );
    await this.#tapUntil(this.#organiser, `tournament:start:${id}`);
    await Promise.all(entrants.map((player) => this.#compete(player, id)));
  }

  /** Taps until it is confirmed in these words, or without them until the button has gone. */
  async #tapUntil(player: Player, words: string, confirmation?: RegExp): Promise<void> {
    for (let wasOffered = false; this.#stage.phase !== 'over'; ) {
      await player.think();
      const message = showing(player, words).at(-1);
      const [button] = message ? commandButtons(message, words) : [];
      if (!message || !button) {
        if (wasOffered) return;
        continue;
      }
      wasOffered = true;
      const [answer] = await player.jab(message, button, []);
      if (confirmation && (await player.hears(answer, confirmation))) return;
    }
  }

  async #compete(player: Player, id: string): Promise<void> {
    while (this.#stage.phase !== 'over' && (await this.#running())?.includes(id) !== false) {
      const [open] = await player.openGames();
      if (open?.story.furthest && !open.story.over) await play(player, open.story);
      else await sleep(BETWEEN_LOOKS);
    }
  }

  async #check(id: string): Promise<void> {
    const { store, record, witness, fleet } = this.#stage;
    const session = await store.get(sessionKey(id));
    const { bracket, end } = session ? tournamentIn(session) : {};
    const result = await readTournamentResult(store, session?.location.server ?? '', id);
    if (!bracket || end !== 'won' || !result?.champion)
      return record.find('finish', `Tournament ${id} has no champion: ${end}.`);

    const { players } = await readRoster(store, id);
    const inBracket = matchesOf(bracket).flatMap(({ sides, result: { how, winner = -1 } = {} }) =>
      how === 'played'
        ? `${players[winner]?.id} over ${players[sides.find((seed) => seed !== winner) ?? -1]?.id}`
        : [],
    );
    const duels = await Promise.all([...witness.stories.keys()].map((each) => store.get(sessionKey(each))));
    const played = duels.flatMap((duel) => {
      const finishers =
        duel && parseOrigin(duel.origin).tournament === id ? (duel.ending?.result.players ?? []) : [];
      const [winner, loser] = ['win', 'loss'].map(
        (verdict) => finishers.find((each) => each.verdict === verdict)?.id,
      );
      return winner ? `${winner} over ${loser}` : [];
    });
    if (!isDeepStrictEqual(inBracket.sort(), played.sort()))
      record.find('once', `Tournament ${id} has the results ${inBracket}, but its duels ended ${played}.`);
    record.count('tournaments: matches checked', played.length);
    record.count('tournaments: champions');

    // The bracket and the champion's message.
    const naming = (): number =>
      showing(this.#organiser, `tournament:results:${id}`).filter(({ text }) =>
        text.includes(`**${result.champion?.name}** is the champion`),
      ).length;
    const limit = fleet.healthyTime + LONG_PATIENCE;
    await until(this.#stage, () => naming() >= 2 || fleet.healthyTime > limit);
    const panels = Object.entries(session?.panels ?? {}).map(([name, { status }]) => `${name} is ${status}`);
    if (naming() < 2)
      record.find('dead', `Tournament ${id} does not show its champion: ${panels.join(', ')}.`);
  }
}
