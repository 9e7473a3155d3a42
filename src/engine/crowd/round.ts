import { readRecords } from '../../store/listing.ts';
import type { Step } from '../contract.ts';
import { lostWithin } from '../fair-clock.ts';
import type { SessionTx } from '../session-tx.ts';
import { MAX_PARTICIPANTS } from './contract.ts';
import { countParticipants, readScores, submissionIndex, submissions, writeScores } from './records.ts';

/** Scores the round that the rules have closed, and removes its submissions. Nothing if there is none. */
export async function resolveRound(current: SessionTx): Promise<Step<unknown, unknown> | undefined> {
  const { tx, session, game, moment, outages } = current;
  const rules = game.crowd?.rules;
  const round = rules?.closedRound(session.state);
  if (!rules || round === undefined) return undefined;

  // Several processes may each have admitted a full crowd.
  const listed = await tx.range(submissionIndex(session.id, round), { limit: 2 * MAX_PARTICIPANTS });
  const stored = await readRecords(tx, submissions, listed);
  const played = {
    submissions: stored.map(({ charged, ...submission }) => ({
      ...submission,
      lost: charged ? lostWithin(outages, charged) : 0,
    })),
    scores: await readScores(tx, session.id),
    joined: await countParticipants(tx, session.id),
  };
  for (const { key } of listed) tx.delete(submissions.at(key));
  const { scores, ...step } = rules.resolve(session.state, played, moment);
  writeScores(tx, session, scores, moment.now);
  if (listed.length > 0) current.touch();
  return step;
}
