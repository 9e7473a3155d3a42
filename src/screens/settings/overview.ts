import type { PackCover } from '../../games/quiz/rules/question.ts';
import type { OptionalPermission } from '../../settings/optional-permissions.ts';
import type { Settings } from '../../settings/settings.ts';
import { cityOf } from '../../settings/time-zones.ts';
import type { Translator } from '../../wording/catalogue.ts';
import { commandId } from '../custom-id.ts';
import {
  type Button,
  beside,
  button,
  card,
  divider,
  linkButton,
  type Part,
  row,
  type Screen,
  text,
} from '../kit.ts';
import { plain } from '../markdown.ts';
import { languageName, switchButton } from './controls.ts';

const EMOJI = {
  channels: '📍',
  privateSolo: '🤫',
  hostRole: '🎤',
  pack: '🧠',
  zone: '🕰️',
  language: '🌍',
  publicBoard: '🌐',
  reset: '🧹',
  remove: '🚪',
} as const;
export type Topic = keyof typeof EMOJI;

export interface Overview {
  server: string;
  settings: Settings;
  /** The pack that a bare /quiz plays now. */
  pack: PackCover;
  hasProgramme: boolean;
  /** The optional permissions that Parlor lacks here, and a link that grants them. */
  missing: { permissions: OptionalPermission[]; link: string };
  /** What the last tap did, where the settings themselves do not show it. */
  news?: string;
}

export const topicName = (t: Translator, topic: Topic): string => `${EMOJI[topic]} ${t(`settings.${topic}`)}`;

function programmePart(t: Translator, isOn: boolean): Part {
  const control = isOn
    ? button(commandId('schedule', 'list'), t('schedule.title'))
    : button(commandId('settings', 'programme'), t('settings.button.programme'), { style: 'good' });
  return beside(
    control,
    `**🗓️ ${t('settings.programme')}**`,
    `-# ${t(`settings.programme.${isOn ? 'on' : 'offer'}`)}`,
  );
}

function permissionsPart(t: Translator, { permissions, link }: Overview['missing']): Part {
  return (
    permissions.length > 0 &&
    beside(
      linkButton(link, t('settings.button.grant')),
      `**🔑 ${t('settings.permissions')}**`,
      ...permissions.map((name) => `-# ${t(`settings.permissions.${name}`)}`),
    )
  );
}

export function overviewScreen(t: Translator, overview: Overview): Screen {
  const { server, settings, pack, news } = overview;
  const { channels, hostRole, timeZone, language } = settings;
  const line = (topic: Topic, control: Button, value: string): Part =>
    beside(control, `**${topicName(t, topic)}**`, value);
  const chosen = (topic: Topic, value: string): Part =>
    line(topic, button(commandId('settings', 'open', topic), t('button.change')), value);
  const switched = (topic: 'privateSolo' | 'publicBoard'): Part =>
    line(
      topic,
      switchButton(t, commandId('settings', 'set', topic), settings[topic]),
      t(`settings.${topic}.${settings[topic] ? 'on' : 'off'}`),
    );
  return card(
    'brand',
    text(`## ⚙️ ${t('settings.title')}`, news ?? `-# ${t('settings.saved')}`),
    divider(),
    chosen('channels', channels.map((id) => `<#${id}>`).join(' ') || t('settings.channels.any')),
    switched('privateSolo'),
    chosen('hostRole', hostRole ? `<@&${hostRole}>` : t('settings.hostRole.none')),
    chosen('pack', plain(pack.title)),
    chosen('zone', cityOf(timeZone)),
    chosen('language', language ? languageName(language) : t('settings.language.auto')),
    switched('publicBoard'),
    settings.publicBoard && text(`-# ${t('settings.publicBoard.path')}`, `\`/board/${server}\``),
    divider(),
    // Near the foot, which is what a phone shows first of a long message.
    programmePart(t, overview.hasProgramme),
    permissionsPart(t, overview.missing),
    divider(),
    row(
      button(commandId('settings', 'open', 'remove'), t('settings.remove')),
      button(commandId('settings', 'open', 'reset'), t('settings.reset')),
    ),
  );
}
