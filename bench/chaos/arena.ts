import { Player } from './player.ts';
import { type Stage, track } from './stage.ts';
import { LastOneStanding } from './standing.ts';
import { Tournaments } from './tournament.ts';

const GUESTS = 4;

/** A server of its own, with last one standing in one channel and tournaments in another. */
export class Arena {
  readonly players: Player[];
  readonly #stage: Stage;
  readonly #standing: LastOneStanding;
  readonly #tournaments: Tournaments;

  constructor(stage: Stage) {
    const { world } = stage.discord;
    const server = world.addServer('Arena', { shard: 1 });
    world.grantBot(server, 'CreatePublicThreads', 'SendMessagesInThreads');
    const gather = (name: string): [Player, Player[]] => {
      const channel = world.addChannel(server, name.toLowerCase());
      const guests = Array.from(
        { length: GUESTS },
        (_, number) => new Player(stage, `${name}${number}`, channel),
      );
      return [new Player(stage, `${name}Host`, channel), guests];
    };
    const [throwers, duellists] = [gather('Thrower'), gather('Duellist')];
    this.#stage = stage;
    this.players = [throwers, duellists].flat(2);
    this.#standing = new LastOneStanding(stage, ...throwers);
    this.#tournaments = new Tournaments(stage, ...duellists);
  }

  async keepPlaying(): Promise<void> {
    await Promise.all([
      track(this.#stage, 'last one standing', () => this.#standing.keepHosting()),
      track(this.#stage, 'tournaments', () => this.#tournaments.keepRunning()),
    ]);
  }

  async conclude(): Promise<void> {
    this.#standing.conclude();
    await this.#tournaments.conclude();
  }
}
