import type { ZodType } from 'zod';
import type { Refusal } from '../../refusal.ts';
import type { Moment, Move, Step, Verdict } from '../contract.ts';

export const MAX_PARTICIPANTS = 2000;
export const LONGEST_TEAM_NAME = 24;

/** The names that teams have given themselves, by team. */
export type TeamNames = Record<number, string>;

export interface Participant {
  id: string;
  name: string;
  /** From 0. */
  team?: number;
}

/** One row for each player who has taken part. A deleted player leaves `null`, so that a payout keeps its place. */
export type Scores<Row> = ((Participant & Row) | null)[];

/** A participant's tap in one round, with what they have stored in it so far. */
export interface Attempt<Input, Submission, Draft> {
  round: number;
  input: Input;
  /** When the tap was made, by its id. */
  at: number;
  participant: Participant;
  draft?: Draft;
  submission?: Submission;
}

export interface Accepted<Submission, Draft, Receipt> {
  /** Kept for the participant's next tap in this round, such as a hint that they took. */
  draft?: Draft;
  /** Counts as their answer. */
  submission?: Submission;
  /** What they are told in private. */
  receipt: Receipt;
}

export interface LateCredit {
  /** Milliseconds of outage before the tap, which were not yet known when it was submitted. */
  lost?: number;
}

export interface Placing extends Participant {
  /** From 1. Ties share a place. */
  place: number;
  /** Nobody is on the podium with 0. */
  score: number;
  verdict: Verdict;
  /** What the game pays on the leaderboard, before any points for the podium. */
  points: number;
  /** Keeps their place, but earns nothing, like a host who wrote the questions. */
  unpaid?: boolean;
}

/**
 * The rules for players who are not in the session, because any number of them tap at once. Pure, like `Rules`.
 * A round closes in one commit and is resolved in the next, so that no acknowledged submission is missed.
 */
export interface CrowdRules<
  State = unknown,
  Input extends Move = Move,
  Submission = unknown,
  Draft = unknown,
  Receipt = unknown,
  Row = unknown,
> {
  inputs: ZodType<Input>;
  /** Whether a newcomer may still come in. By default they always may. */
  admits?: (state: State) => boolean;
  /** A player's draft lasts for the whole game, and not for one round. */
  oneDraft?: boolean;
  /** How many teams there are, and whether a player may still choose one. */
  teams?: (state: State) => { count: number; choosable: boolean } | undefined;
  submit: (
    state: State,
    attempt: Attempt<Input, Submission, Draft>,
  ) => Accepted<Submission, Draft, Receipt> | Refusal;
  /** Closes the round early, if these numbers say that it is complete. */
  closeEarly: (
    state: State,
    round: number,
    counts: { participants: number; submitted: number },
  ) => State | undefined;
  /** The round that takes no more submissions and waits for `resolve`. Its deadline must have passed. */
  closedRound: (state: State) => number | undefined;
  resolve: (
    state: State,
    played: { scores: Scores<Row>; submissions: (Participant & Submission & LateCredit)[]; joined: number },
    moment: Moment,
  ) => Step<State, never> & { scores: Scores<Row> };
  /** Best first. `host` is the player who began the game. `titleKey` names the wording of a title that Parlor translates. */
  results: (
    state: State,
    scores: Scores<Row>,
    host: string | undefined,
  ) => { title: string; titleKey?: string; placings: Placing[]; winningTeams?: number[] };
  /** Ends the game, if it has not ended, on the last panel that was seen, because its newest cannot be posted. */
  abort: (state: State) => State;
}
