// To add a game to the run, give it a line here, and its moves to tactics.ts and `COUNTING_MOVES` if they are new.
import type { Pace } from '../../src/games/battleship/rules/options.ts';
import { TURN_LIMITS } from '../../src/games/battleship/rules/state.ts';
import { TURN_MS } from '../../src/games/pairs/rules/rules.ts';
import { PICK_MS } from '../../src/games/rpsls/rules/match.ts';
import type { Person } from '../../tests/support/person.ts';
import type { Dice } from './dice.ts';

export type Options = NonNullable<Parameters<Person['command']>[1]>;

export interface TableGame {
  /** The options of its command. `computer` is Parlor, as an opponent. */
  solo(dice: Dice, computer: { id: string }): Options;
  duel?: {
    options(dice: Dice): Options;
    /** Options that the challenger sets on the challenge itself. */
    terms?(dice: Dice): Record<string, string> | undefined;
    /** The milliseconds that the rules promise for a turn. */
    turnLimit(state: unknown): number;
  };
}

/** A quiz pack that the run installs, with one question of each kind. */
export const KINDS_PACK = 'kinds';

const level = (dice: Dice): string => dice.pick(['easy', 'medium', 'hard']) ?? 'easy';
const match = (dice: Dice): Options => ({ 'first-to': dice.between(1, 4), countdown: dice.chance(0.3) });
const sea = (dice: Dice): Options =>
  dice.chance(0.15) ? { size: 6 } : { mode: 'scatter', size: dice.between(5, 7), shots: dice.between(2, 6) };

const throws: TableGame = {
  solo: (dice) => ({ ...match(dice), level: level(dice) }),
  duel: { options: match, turnLimit: () => PICK_MS },
};

/** By the game's id, which is also its command. */
export const GAMES: Record<string, TableGame> = {
  rpsls: throws,
  rps: throws,
  battleship: {
    solo: (dice) => ({ ...sea(dice), level: level(dice) }),
    duel: {
      options: sea,
      terms: (dice) => (dice.chance(0.5) ? { pace: 'slow' } : undefined),
      turnLimit: (state) => TURN_LIMITS[(state as { pace: Pace }).pace],
    },
  },
  pairs: {
    solo: (dice, computer) =>
      dice.chance(0.15)
        ? { cards: 12, opponent: computer }
        : { cards: dice.pick([12, 24]) ?? 12, level: level(dice) },
    duel: { options: (dice) => ({ cards: dice.pick([12, 12, 20, 52]) ?? 12 }), turnLimit: () => TURN_MS },
  },
  quiz: {
    solo: (dice) => ({ questions: dice.between(1, 6), ...(dice.chance(0.5) && { pack: KINDS_PACK }) }),
  },
};
