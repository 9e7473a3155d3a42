import { z } from 'zod';
import type { Accepted, Attempt, CrowdRules, Participant, Placing } from '../../../engine/crowd/contract.ts';
import type { Refusal } from '../../../refusal.ts';
import {
  type Answer,
  type AnswerInput,
  answerInputs,
  type OpenQuestion,
  openQuestion,
  takeInput,
} from '../../quiz/rules/answer.ts';
import type { Hint } from '../../quiz/rules/choices.ts';
import { QUIZ_POINTS } from '../../quiz/rules/points.ts';
import { abort, breakTie, end, reveal } from './flow.ts';
import { type Sheet, type SheetRow, scoreRound, type TimedAnswer } from './scores.ts';
import { inFirstPlace, standingsOf, teamStandings } from './standings.ts';
import { isInTiebreak, nightTitle, type PartyState, secondsFor } from './state.ts';

export type PartyInput = ['hint'] | AnswerInput;

interface Draft {
  hinted?: boolean;
  picks?: number[];
}

export type Receipt =
  | { kind: 'hint'; hint?: Hint; costly: boolean }
  | { kind: 'picks'; number: number; question: OpenQuestion; picks: number[] }
  /** `first` is false if an earlier answer stands, which is then the one given here. */
  | { kind: 'answer'; question: OpenQuestion; answer: Answer; team?: number; first: boolean };

function submit(
  state: PartyState,
  attempt: Attempt<PartyInput, TimedAnswer, Draft>,
): Accepted<TimedAnswer, Draft, Receipt> | Refusal {
  const { phase, pause, round, askedAt } = state;
  const { input, at, participant, draft, submission: earlier } = attempt;
  if (phase !== 'asking' || round?.number !== attempt.round) return { refused: 'party.late' };
  if (pause) return { refused: 'party.paused' };

  if (input[0] === 'hint') {
    // A hint after the answer costs nothing, since the answer's points are already fixed.
    const costly = round.hint !== undefined && !earlier;
    return {
      draft: costly ? { ...draft, hinted: true } : undefined,
      receipt: { kind: 'hint', hint: round.hint, costly },
    };
  }
  const question = openQuestion(round);
  const { team } = participant;
  if (earlier) return { receipt: { kind: 'answer', question, answer: earlier, team, first: false } };
  const taken = takeInput(question, input, draft?.picks);
  if ('refused' in taken) return taken;
  if ('picks' in taken)
    return {
      draft: { ...draft, ...taken },
      receipt: { kind: 'picks', number: round.number, question, ...taken },
    };
  return {
    submission: { ...taken.answer, elapsed: at - askedAt, hinted: draft?.hinted },
    receipt: { kind: 'answer', question, answer: taken.answer, team, first: true },
  };
}

/** Who is in first place: the players of each such team, or each such player alone. */
function leadersOf(state: PartyState, sheet: Sheet): Participant[][] {
  const standings = standingsOf(sheet, state);
  if (!state.teams) return inFirstPlace(standings).map((leader) => [leader]);
  return inFirstPlace(teamStandings(standings, state)).map(({ members }) => members);
}

/** A question's author scores nothing. In a tiebreak only the leaders do, or a bystander could be the closest. */
function countedAnswers<T extends Participant>(state: PartyState, sheet: Sheet, submitted: T[]): T[] {
  const answers = submitted.filter(({ id }) => id !== state.round?.question.author?.id);
  if (!isInTiebreak(state)) return answers;
  const leaders = new Set(leadersOf(state, sheet).flatMap((members) => members.map(({ id }) => id)));
  return answers.filter(({ id }) => leaders.has(id));
}

export const partyCrowd: CrowdRules<PartyState, PartyInput, TimedAnswer, Draft, Receipt, SheetRow> = {
  inputs: z.union([z.tuple([z.literal('hint')]), answerInputs]),
  teams: ({ teams, phase }) => (teams ? { count: teams, choosable: phase === 'lobby' } : undefined),
  submit,
  closeEarly(state, round, { participants, submitted }) {
    const isOpen = state.phase === 'asking' && !state.pause && state.round?.number === round;
    // Not on question 1, when latecomers are still finding their way in.
    return isOpen && round > 1 && submitted >= participants ? { ...state, phase: 'counting' } : undefined;
  },
  closedRound({ phase, round, selfStart }) {
    // Such a lobby closes as round 0, to learn whether anybody came.
    if (phase === 'lobby' && selfStart === 'waiting') return 0;
    return phase === 'counting' || phase === 'ranking' ? round?.number : undefined;
  },
  resolve(state, { scores, submissions, joined }, { now }) {
    if (state.phase === 'lobby')
      return { scores, state: joined > 0 ? { ...state, selfStart: 'due' } : end(state, 'calledOff') };
    const { round } = state;
    if (state.phase === 'ranking' || !round)
      return { scores, state: breakTie(state, leadersOf(state, scores).length > 1, now) };
    const timed = submissions.map(({ lost = 0, ...answer }) => ({
      ...answer,
      elapsed: answer.elapsed - lost,
    }));
    const answers = countedAnswers(state, scores, timed);
    const { sheet, tally } = scoreRound(scores, round, secondsFor(state, round), answers);
    return { scores: sheet, state: reveal(state, round, tally, now) };
  },
  results(state, scores, host) {
    const standings = standingsOf(scores, state);
    // With an unpublished pack the host is only rehearsing, whoever else plays for real.
    const isRehearsal = state.packs.some(({ published }) => !published);
    const placings = standings.map(
      ({ id, name, team, place, score, right }): Placing => ({
        id,
        name,
        team,
        place,
        score,
        points: right * QUIZ_POINTS.rightInParty,
        verdict: place === 1 && score > 0 ? 'win' : 'loss',
        unpaid: isRehearsal && id === host,
      }),
    );
    const winningTeams = inFirstPlace(teamStandings(standings, state)).map(({ team }) => team);
    return { title: nightTitle(state.packs), placings, winningTeams };
  },
  abort,
};
