import { LONGEST_TEAM_NAME, type Participant } from '../../../engine/crowd/contract.ts';
import { rulesButton } from '../../../screens/controls.ts';
import type { PanelIds } from '../../../screens/custom-id.ts';
import {
  type Button,
  button,
  card,
  menu,
  type Part,
  row,
  rows,
  type Screen,
  text,
} from '../../../screens/kit.ts';
import { clock } from '../../../screens/markdown.ts';
import { type Modal, modal, textField } from '../../../screens/modal.ts';
import { nameOf } from '../../../screens/scores/format.ts';
import { teamName, teamText } from '../../../screens/teams.ts';
import type { Translator } from '../../../wording/catalogue.ts';
import { banner, creditLine, packColour, phraseLine } from '../../quiz/screens/pack.ts';
import { MAX_PACKS } from '../rules/state.ts';
import { hostButton, type PartyScene, partyTitle, sectionTitle } from './pieces.ts';

/** More teams than this are offered in a menu. */
const TEAM_BUTTONS = 4;

const teamsOf = ({ view }: PartyScene): number[] =>
  Array.from({ length: view.teams ?? 0 }, (_, team) => team);

function guestList(scene: PartyScene): Part {
  const { t, view } = scene;
  const { guests, joined, teamNames } = scene.extraData;
  if (joined === 0) return text(t('party.lobby.empty'));
  const list = (some: Participant[]): string => some.map(nameOf).join(', ');
  const byTeam = teamsOf(scene).map((team) => {
    const members = guests.filter((guest) => guest.team === team);
    return members.length > 0 && `${teamText(t, team, teamNames)}: ${list(members)}`;
  });
  return text(
    t('party.lobby.joined', { count: joined }),
    ...(view.teams ? byTeam : [list(guests)]),
    joined > guests.length && t('party.lobby.more', { count: joined - guests.length }),
  );
}

export const nameButton = (t: Translator, ids: PanelIds): Button =>
  button(ids.privateView('name'), t('party.button.name'), { emoji: '✏️' });

export function nameModal({ t, ids }: PartyScene): Modal {
  const field = textField('name', { label: t('party.modal.name'), maxLength: LONGEST_TEAM_NAME });
  return modal(ids.crowd('name'), t('party.button.name'), field);
}

function joinParts(scene: PartyScene): Part[] {
  const { t, ids, extraData } = scene;
  const join = button(ids.crowd('join'), t('button.join'), { style: 'main' });
  const teams = teamsOf(scene).map((team) => ({
    value: team,
    label: teamName(t, team, extraData.teamNames),
  }));
  if (teams.length === 0) return [row(join, rulesButton(scene))];
  if (teams.length > TEAM_BUTTONS)
    // The word keeps its id apart from the button's, and the pick follows it.
    return [menu(ids.crowd('join', 'team'), t('party.menu.team'), teams), row(join, rulesButton(scene))];
  const buttons = teams.map(({ value, label }) =>
    button(ids.crowd('join', value), t('party.button.joinTeam', { team: label }), { style: 'main' }),
  );
  return rows(buttons, 2);
}

export function lobby(scene: PartyScene): Screen {
  const { t, ids, view, names } = scene;
  const { cover } = view.pack;
  const rounds = view.ahead.slice(0, MAX_PACKS).map(sectionTitle).join(' · ');
  const hasTeamButtons = view.teams !== undefined && view.teams <= TEAM_BUTTONS;
  return card(
    packColour(cover),
    text(`## ${partyTitle(scene)}`),
    banner(scene, cover),
    text(
      phraseLine(cover.phrases?.greeting),
      view.startsByItself
        ? t('party.lobby.starts', { clock: clock(view.until) })
        : t('party.lobby.host', { name: names[0] }),
      t('party.lobby.terms', { count: view.total, seconds: view.seconds }),
      rounds !== '' && `-# ${t('party.lobby.rounds', { count: view.ahead.length, list: rounds })}`,
    ),
    guestList(scene),
    ...joinParts(scene),
    text(`-# ${t('party.lobby.late')}`),
    row(
      button(ids.move('start'), t('button.start'), { style: 'good' }),
      hostButton(scene),
      hasTeamButtons && rulesButton(scene),
    ),
    text(creditLine(cover)),
  );
}
