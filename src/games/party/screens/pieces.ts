import type { PanelIds } from '../../../screens/custom-id.ts';
import { type Button, button, type Maybe, type Part, text } from '../../../screens/kit.ts';
import { clip, clock } from '../../../screens/markdown.ts';
import type { Scene } from '../../../screens/scene.ts';
import { boardLine, rankMark } from '../../../screens/scores/format.ts';
import { teamText } from '../../../screens/teams.ts';
import type { Translator } from '../../../wording/catalogue.ts';
import type { Answering } from '../../quiz/screens/answering.ts';
import { packTitle } from '../../quiz/screens/pack.ts';
import { inline } from '../../quiz/screens/pack-text.ts';
import { resultIn } from '../rules/scores.ts';
import type { Standing } from '../rules/standings.ts';
import type { PartyOptions, Section } from '../rules/state.ts';
import type { PartyView, RoundView } from '../rules/view.ts';
import type { PartyData } from '../storage.ts';

export type PartyScene = Scene<PartyOptions, PartyView, PartyData>;

const LONGEST_SECTION_TITLE = 60;

export function answerIds(ids: PanelIds, number: number): Pick<Answering, 'inputId' | 'modalId'> {
  return {
    inputId: (...input) => ids.crowd('submit', number, ...input),
    modalId: ids.privateView(`answer:${number}`),
  };
}

export function partyTitle({ t, view: { packs, pack } }: PartyScene): string {
  return packs.length > 1 ? `🎉 ${t('party.night')}` : packTitle(pack.cover);
}

export const sectionTitle = ({ title }: Pick<Section, 'title'>): string =>
  inline(clip(title, LONGEST_SECTION_TITLE));

export function progressText(t: Translator, { total }: PartyView, { number, section }: RoundView): string {
  return section?.isTiebreak ? t('party.tiebreak') : t('party.progress', { number, total });
}

/** With `gainedIn`, each line also says what that question earned. */
export function leaderLines(
  { t, view, extraData }: PartyScene,
  limit: number,
  { gainedIn, withZero }: { gainedIn?: number; withZero?: boolean },
): string[] {
  const resultOf = (leader: Standing): string => {
    const gained = gainedIn && resultIn(leader, gainedIn, view)?.points;
    return `**${leader.score.toLocaleString(t.language)}**${gained ? ` (+${gained})` : ''}`;
  };
  return extraData.standings
    .filter(({ score }) => score > 0 || withZero)
    .slice(0, limit)
    .map((leader) => boardLine(t, leader.place, leader, resultOf(leader), false));
}

export function teamLines({ t, extraData: { teams, teamNames } }: PartyScene, limit: number): string[] {
  return teams
    .slice(0, limit)
    .map(
      ({ place, team, score }) =>
        `${rankMark(place)} ${teamText(t, team, teamNames)} · **${score.toLocaleString(t.language)}**`,
    );
}

/** The first teams and players, under headings. Nothing while nobody has scored. */
export function standingsParts(
  scene: PartyScene,
  limits: { teams: number; players: number; withZero?: boolean },
): Part[] {
  const { t } = scene;
  const [teams, leaders] = [teamLines(scene, limits.teams), leaderLines(scene, limits.players, limits)];
  if (leaders.length === 0) return [];
  return [teams.length > 0 && text(t('party.teams'), ...teams), text(t('party.standings'), ...leaders)];
}

/** What a reveal or a title card waits for. */
export function waitingLine({ t, view }: PartyScene): string {
  const until = { clock: clock(view.until) };
  if (view.paused) return t('party.paused', until);
  if (view.pace === 'host') return `-# ${t('party.next.host')}`;
  if (view.breakFollows) return `-# ${t('party.next.break', until)}`;
  return `-# ${t(view.isLast ? 'party.next.podium' : 'party.next.auto', until)}`;
}

export const hostButton = ({ t, ids }: PartyScene): Button =>
  button(ids.privateView('host'), t('party.button.host'));
export const placeButton = ({ t, ids }: PartyScene): Button =>
  button(ids.crowd('place'), t('party.button.myPlace'));
export const resultsButton = ({ t, ids }: PartyScene): Button =>
  button(ids.privateView('results'), t('party.button.results'));

export function resumeButton({ t, ids, view }: PartyScene): Button {
  return button(ids.move('resume', view.round?.number ?? 0), t('button.resume'), { style: 'good' });
}

export function nextButton({ t, ids, view }: PartyScene): Button {
  const id = ids.move(view.phase === 'title' ? 'begin' : 'next', view.round?.number ?? 0);
  return button(id, t('button.next'), { style: 'main' });
}

/** The one move of the host's that stands in public: the one that the party is waiting for. */
export function awaitedButton(scene: PartyScene): Maybe<Button> {
  const { paused, phase, pace } = scene.view;
  if (paused || phase === 'break') return resumeButton(scene);
  return pace === 'host' && phase !== 'asking' && phase !== 'counting' && nextButton(scene);
}
