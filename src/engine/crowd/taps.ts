import { Refused } from '../../refusal.ts';
import type { Person } from '../../scores/result.ts';
import { transact } from '../../store/transaction.ts';
import type { Move } from '../contract.ts';
import type { Engine } from '../engine.ts';
import { chargedSince, type Interval } from '../fair-clock.ts';
import type { Session } from '../session.ts';
import { SessionTx } from '../session-tx.ts';
import type { CrowdRules, Participant } from './contract.ts';
import { admit, JoinCounter } from './participants.ts';
import {
  countParticipants,
  countSubmissions,
  crowdMeta,
  drafts,
  submissionIndex,
  submissions,
} from './records.ts';
import { nameTeam } from './teams.ts';

export interface CrowdInput {
  session: string;
  player: Person;
  round: number;
  input: Move;
  /** When the tap was made, by its id. */
  at: number;
}

export interface Submitted {
  session: Session;
  receipt: unknown;
  /** False if it changed nothing, or only a draft. */
  counted: boolean;
}

/** A crowd's taps. They read the session but never write it, so none waits for another. */
export class CrowdTaps {
  readonly #engine: Engine;
  readonly #counters = new Map<string, { counter: JoinCounter; inFlight: number }>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  join(id: string, player: Person, team?: number): Promise<{ session: Session; participant: Participant }> {
    return this.#withCrowd(id, async (current, _, counter) => ({
      session: current.session,
      participant: await admit(current, counter, player, team),
    }));
  }

  /** Names the player's team. Someone who has not joined yet does so first. */
  nameTeam(
    id: string,
    player: Person,
    name: string,
  ): Promise<{ session: Session; participant: Participant }> {
    return this.#withCrowd(id, async (current, _, counter) => {
      const participant = await admit(current, counter, player);
      await nameTeam(current, participant.team, name);
      return { session: current.session, participant };
    });
  }

  submit({ session: id, player, round, input: words, at }: CrowdInput): Promise<Submitted> {
    return this.#withCrowd(id, async (current, rules, counter) => {
      const { tx, session, moment } = current;
      const input = rules.inputs.safeParse(words).data;
      if (!input) throw new Refused('unknownButton');
      const draftKey = drafts.key(id, rules.oneDraft ? 0 : round, player.id);
      const submissionKey = submissions.key(id, round, player.id);
      const [participant, draft, submission] = await Promise.all([
        admit(current, counter, player),
        tx.get(draftKey),
        tx.get(submissionKey),
      ]);
      current.creditLostTime();
      const accepted = rules.submit(session.state, { round, input, at, participant, draft, submission });
      if ('refused' in accepted) throw new Refused(accepted.refused, accepted.values);

      const meta = crowdMeta(session, [player.id], moment.now);
      if (accepted.draft !== undefined) tx.put(draftKey, accepted.draft, meta);
      if (accepted.submission) {
        const indexes = { [submissionIndex(id, round)]: 0 };
        const charged: Interval = [Math.min(chargedSince(session, current.game.rules), at), at];
        tx.put(submissionKey, { ...participant, ...accepted.submission, charged }, { ...meta, indexes });
      }
      return { session, receipt: accepted.receipt, counted: accepted.submission !== undefined };
    });
  }

  /** Closes the round if the rules find it complete. */
  async closeIfComplete(session: Session, round: number): Promise<void> {
    const { store, gameOf } = this.#engine.deps;
    const [participants, submitted] = await Promise.all([
      countParticipants(store, session.id),
      countSubmissions(store, session.id, round),
    ]);
    const closed = ({ state }: Session): unknown =>
      gameOf(session).crowd?.rules.closeEarly(state, round, { participants, submitted });
    if (closed(session) === undefined) return;
    await this.#engine.change(session.id, async (current) => {
      const state = current.session.status === 'open' ? closed(current.session) : undefined;
      if (state !== undefined) await current.advance({ state }, current.session.state);
      return state !== undefined;
    });
  }

  /** The commit checks that the session has not changed, and so that the round is still open. */
  async #withCrowd<T>(
    id: string,
    work: (current: SessionTx, rules: CrowdRules, counter: JoinCounter) => Promise<T>,
  ): Promise<T> {
    const { deps } = this.#engine;
    const shared = this.#counters.get(id) ?? { counter: new JoinCounter(deps.store, id), inFlight: 0 };
    this.#counters.set(id, shared);
    shared.inFlight++;
    try {
      return await transact(deps.store, async (tx) => {
        const current = await SessionTx.open(tx, deps, id);
        const { crowd } = current.game;
        if (!crowd || current.session.status !== 'open') throw new Refused('over');
        return work(current, crowd.rules, shared.counter);
      });
    } finally {
      if (--shared.inFlight === 0) this.#counters.delete(id);
    }
  }
}
