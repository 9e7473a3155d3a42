import { writeLocks } from './delivery/write-lock.ts';
import { directChannels } from './discord/direct-channels.ts';
import { challengePings } from './engine/challenge-pings.ts';
import { claims } from './engine/claims.ts';
import { crowdScores, drafts, participants, submissions, teamNames } from './engine/crowd/records.ts';
import { pulses } from './engine/heartbeat.ts';
import { sessions } from './engine/session-record.ts';
import { scorecards, spentAttempts } from './events/daily/attempts.ts';
import { dailyRows } from './events/daily/board.ts';
import { dailySecret } from './events/daily/secret.ts';
import { dailyStreaks } from './events/daily/streak.ts';
import { roleHolders } from './events/roles/holders.ts';
import { questionAnswers, scheduledQuestions } from './events/schedules/question/records.ts';
import { scheduleDrafts, schedules } from './events/schedules/schedule.ts';
import { games } from './games/index.ts';
import { jobs } from './jobs/job.ts';
import { leaseHolders } from './lease/holders.ts';
import { draftParts, packDrafts } from './packs/drafts.ts';
import { unusedEditions } from './packs/editions.ts';
import { overrides } from './packs/editor/overrides.ts';
import { reports } from './packs/editor/reports.ts';
import { suggestions } from './packs/editor/suggestions.ts';
import { unsavedForms } from './packs/editor/unsaved.ts';
import { openTdbProgress } from './packs/opentdb.ts';
import { pictureFiles, pictureUses } from './packs/pictures/stored.ts';
import { seenQuestions } from './packs/seen.ts';
import { packChunks, packLists } from './packs/stored.ts';
import { oldDeletionRequests } from './privacy/deletion-request.ts';
import { lastScrub } from './privacy/scrubbing.ts';
import { presences } from './privacy/servers.ts';
import { scoreRecordTypes } from './scores/record-types.ts';
import { playerPreferences } from './settings/preferences.ts';
import { serverNames } from './settings/server-name.ts';
import { serverSettings } from './settings/settings.ts';
import { restoreMarker, writeProbe } from './store/own-records.ts';
import { findRecordType, type RecordType } from './store/record-type.ts';

/** Every type of record that Parlor stores. No key may fit two of them. */
export const recordTypes: readonly RecordType[] = [
  // Games and timers
  sessions,
  claims,
  challengePings,
  participants,
  submissions,
  drafts,
  crowdScores,
  teamNames,
  pulses,
  leaseHolders,
  writeLocks,
  directChannels,
  jobs,

  // Scores and privacy
  ...scoreRecordTypes,
  scorecards,
  dailyRows,
  dailyStreaks,
  dailySecret,
  spentAttempts,
  presences,
  lastScrub,
  oldDeletionRequests,

  // Settings and packs
  serverSettings,
  serverNames,
  playerPreferences,
  packLists,
  packChunks,
  unusedEditions,
  seenQuestions,
  packDrafts,
  draftParts,
  openTdbProgress,
  pictureFiles,
  pictureUses,
  unsavedForms,
  suggestions,
  reports,
  overrides,

  // Schedules
  schedules,
  scheduleDrafts,
  scheduledQuestions,
  questionAnswers,
  roleHolders,

  // The store's own
  restoreMarker,
  writeProbe,

  // Games may share their storage.
  ...new Set(games.flatMap(({ storage }) => storage?.recordTypes ?? [])),
];

export const recordTypeOf = (name: string): RecordType | undefined => findRecordType(recordTypes, name);
