import type { Channel } from '../../src/playground/discord/model.ts';
import { Player } from './player.ts';
import type { Stage } from './stage.ts';

const TABLES_IN_A_CLUB = 6;
/** In turn, over two shards. Each gets a server with the bot, and a user install is heard by the other shard. */
const KINDS = ['ordinary', 'ordinary', 'private thread', 'user install'] as const;

/** A server: pairs of rivals with a channel each, and a host in whose channel they all meet for parties. */
export interface Club {
  host: Player;
  tables: [Player, Player][];
}

export function foundClubs(stage: Stage): Club[] {
  const { world } = stage.discord;
  const clubs = Math.max(KINDS.length, Math.round(stage.plan.players / (2 * TABLES_IN_A_CLUB + 1)));
  const tableCount = Math.max(1, Math.ceil((stage.plan.players / clubs - 1) / 2));
  return Array.from({ length: clubs }, (_, club) => {
    const kind = KINDS[club % KINDS.length];
    const server = world.addServer(`Club ${club}`, { shard: club, hasBot: kind !== 'user install' });
    const first = world.firstChannel(server);
    const hall = kind === 'private thread' ? world.addPrivateThread(first, 'hall', []) : first;
    const join = (name: string, channel: Channel): Player => {
      const player = new Player(stage, name, channel);
      if (hall !== first) hall.members.add(player.person.user);
      return player;
    };
    return {
      host: join(`Host${club}`, hall),
      tables: Array.from({ length: tableCount }, (_, table) => {
        const channel = world.addChannel(server, `table-${table}`);
        const [ann, bob] = [join(`Ann${club}x${table}`, channel), join(`Bob${club}x${table}`, channel)];
        [ann.rival, bob.rival] = [bob, ann];
        return [ann, bob];
      }),
    };
  });
}
