import { z } from 'zod';
import { readRecords } from '../../store/listing.ts';
import { defineRecord, type RecordType } from '../../store/record-type.ts';
import { type EntryMeta, RANKED, type Reader } from '../../store/store.ts';
import type { Transaction } from '../../store/transaction.ts';
import { DAY } from '../../time.ts';
import type { Interval } from '../fair-clock.ts';
import type { Session } from '../session.ts';
import type { Participant, Scores, TeamNames } from './contract.ts';

/** Longer than the game's buttons answer, with room for a long outage in mid-game. */
const KEPT: number = 30 * DAY;

export interface StoredParticipant extends Participant {
  /** In order of arrival. */
  number: number;
}

export interface StoredSubmission extends Participant {
  /** The time before the tap that was taken as usable. An outage in it may come to light only later. */
  charged?: Interval;
}

/** Loose, because each game adds fields of its own. */
const participant = z.looseObject({ id: z.string(), name: z.string(), team: z.int().optional() });

/** By session and player. */
export const participants: RecordType<StoredParticipant> = defineRecord({
  pattern: 'party-guest:*:*',
  version: 1,
  schema: participant.extend({ number: z.int() }),
});

/** By session, round and player. */
export const submissions: RecordType<StoredSubmission> = defineRecord<StoredSubmission>({
  pattern: 'party-answer:*:*:*',
  version: 1,
  schema: participant.extend({ charged: z.tuple([z.number(), z.number()]).optional() }),
});

/** By session, round and player. Version 1 held only `true`, for a hint that was taken. */
export const drafts: RecordType<unknown> = defineRecord<unknown>({
  pattern: 'party-hint:*:*:*',
  version: 2,
  schema: z.unknown(),
  upgrade: () => ({ hinted: true }),
});

/** By session. Written once a round, so no tap waits for it. */
export const crowdScores: RecordType<Scores<unknown>> = defineRecord<Scores<unknown>>({
  pattern: 'party-sheet:*',
  version: 1,
  schema: z.array(participant.nullable()),
  forExport: (scores, player) => scores.find((row) => row?.id === player),
  erase: (scores, player) => scores.map((row) => (row?.id === player ? null : row)),
});

/** By session. */
export const teamNames: RecordType<TeamNames> = defineRecord<TeamNames>({
  pattern: 'party-team-names:*',
  version: 1,
  schema: z.record(z.string(), z.string()),
});

export const participantIndex = (session: string): string => `${RANKED}party-guests:${session}`;
export const teamIndex = (session: string, team: number): string => `${RANKED}party-team:${session}:${team}`;
export const submissionIndex = (session: string, round: number): string =>
  `${RANKED}party-answers:${session}:${round}`;

export function crowdMeta(
  { location }: Pick<Session, 'location'>,
  players: string[],
  now: number,
): EntryMeta {
  return { players, server: location.server, expiresAt: now + KEPT };
}

export async function readParticipants(
  reader: Reader,
  session: string,
  limit: number,
): Promise<StoredParticipant[]> {
  return readRecords(reader, participants, await reader.range(participantIndex(session), { limit }));
}

export function writeParticipant(
  tx: Transaction,
  session: Pick<Session, 'id' | 'location'>,
  stored: StoredParticipant,
  now: number,
): void {
  const indexes = { [participantIndex(session.id)]: 0 };
  if (stored.team !== undefined) indexes[teamIndex(session.id, stored.team)] = 0;
  tx.put(participants.key(session.id, stored.id), stored, {
    ...crowdMeta(session, [stored.id], now),
    indexes,
  });
}

export function countParticipants(reader: Reader, session: string): Promise<number> {
  return reader.count(participantIndex(session));
}

export function countSubmissions(reader: Reader, session: string, round: number): Promise<number> {
  return reader.count(submissionIndex(session, round));
}

/** `Row` is the session's game's own. */
export async function readScores<Row>(reader: Reader, session: string): Promise<Scores<Row>> {
  return ((await reader.get(crowdScores.key(session))) ?? []) as Scores<Row>;
}

export function writeScores(
  tx: Transaction,
  session: Pick<Session, 'id' | 'location'>,
  scores: Scores<unknown>,
  now: number,
): void {
  const players = scores.flatMap((row) => row?.id ?? []);
  tx.put(crowdScores.key(session.id), scores, crowdMeta(session, players, now));
}
