import { setTimeout as sleep } from 'node:timers/promises';
import type { LocalDiscord } from '../../src/playground/discord/index.ts';
import type { Reader } from '../../src/store/store.ts';
import type { Fleet } from './fleet.ts';
import type { RunRecord } from './record.ts';
import type { Witness } from './witness.ts';

export interface Plan {
  seed: string;
  /** Faults go on until there have been this many kills and this many answered taps. */
  kills: number;
  taps: number;
  players: number;
  /** A player's mean pause before a tap, in milliseconds. */
  think: number;
  /** The run fails if it takes longer. */
  minutes: number;
  redis?: boolean;
  withoutAtomicCommit?: boolean;
  withoutFairClock?: boolean;
  /** Counts late answers and slow takeovers without failing for them. */
  slowMachine?: boolean;
}

/** What every part of a run shares. */
export interface Stage {
  plan: Plan;
  discord: LocalDiscord;
  fleet: Fleet;
  /** The bot's database, through a connection of the run's own. */
  store: Reader;
  witness: Witness;
  record: RunRecord;
  /** In the calm no fault is injected and no game begun. */
  phase: 'storm' | 'calm' | 'over';
  /** The names of those who are still playing, to explain a run that does not end. */
  unfinished: Set<string>;
}

export async function track({ unfinished }: Stage, name: string, work: () => Promise<void>): Promise<void> {
  unfinished.add(name);
  await work();
  unfinished.delete(name);
}

/** Returns early if the run is over. */
export async function until(stage: Stage, condition: () => unknown): Promise<void> {
  while (!condition() && stage.phase !== 'over') await sleep(50);
}
