import { packTitle } from '../../games/quiz/screens/pack.ts';
import type { Problem } from '../../packs/import/problems.ts';
import { PACK_LIMITS } from '../../packs/pack.ts';
import { MEGABYTE, PICTURE_LIMITS } from '../../packs/pictures/limits.ts';
import type { StoredPack } from '../../packs/stored.ts';
import type { Translator } from '../../wording/catalogue.ts';
import { commandId } from '../custom-id.ts';
import {
  type Attachment,
  type Button,
  type ButtonLook,
  button,
  card,
  download,
  type Maybe,
  menu,
  row,
  type Screen,
  text,
} from '../kit.ts';
import { oneLine, plain } from '../markdown.ts';
import { addButton, listButton, packsId, type Waiting, waitingButtons } from './controls.ts';
import { describeProblem } from './problems.ts';

const PACKS_PER_PAGE = 15;

export interface PackList extends Waiting {
  packs: StoredPack[];
  /** How many shipped or installed questions the server has corrected or hidden. */
  changes: number;
  pictureBytes: number;
}

function packButton({ cover, edition }: StoredPack, verb: string, label: string, look?: ButtonLook): Button {
  return button(packsId(verb, cover.id, edition), label, look);
}

export function packListScreen(t: Translator, list: PackList, wanted = 0, news?: string): Screen {
  const { packs, changes, pictureBytes } = list;
  const last = Math.max(0, Math.ceil(packs.length / PACKS_PER_PAGE) - 1);
  const page = Math.min(wanted, last);
  const shown = packs.slice(page * PACKS_PER_PAGE, (page + 1) * PACKS_PER_PAGE);
  const lines = shown.map(({ cover, size, published }) =>
    t(published ? 'packs.list.published' : 'packs.list.private', {
      title: oneLine(cover.title),
      count: size,
    }),
  );
  const room = t('packs.list.room', {
    packs: packs.length,
    mostPacks: PACK_LIMITS.packs,
    questions: packs.reduce((sum, { size }) => sum + size, 0),
    mostQuestions: PACK_LIMITS.questions,
  });
  const pictures = t('packs.list.pictures', {
    used: Math.ceil(pictureBytes / MEGABYTE),
    most: PICTURE_LIMITS.megabytesPerServer,
  });
  const choices = shown.map(({ cover }) => ({ value: cover.id, label: cover.title }));
  return card(
    'brand',
    text(t('packs.list.title'), news),
    row(...waitingButtons(t, list)),
    packs.length > 0
      ? text(...lines, `-# ${room}`, pictureBytes > 0 && `-# ${pictures}`)
      : text(t('packs.list.empty')),
    packs.length > 0 && menu(packsId('open'), t('packs.list.menu'), choices),
    row(
      page > 0 && button(packsId('list', page - 1), t('button.back')),
      page < last && button(packsId('list', page + 1), t('button.next')),
      button(packsId('template'), t('packs.button.template')),
      changes > 0 && button(packsId('changes'), t('reports.button.changes', { count: changes })),
    ),
  );
}

export function packScreen(t: Translator, pack: StoredPack, news?: Maybe<string>): Screen {
  const { cover, size, published, sheet, edition } = pack;
  return card(
    news ? 'good' : 'brand',
    text(`## ${packTitle(cover)}`, `-# ${t('quiz.size', { count: size })} · \`/quiz pack:${cover.id}\``),
    text(
      news,
      t(published ? 'packs.state.published' : 'packs.state.private'),
      sheet && `-# ${t('packs.state.sheet')}`,
    ),
    row(
      addButton(t, edition),
      size > 0 && button(packsId('questions', edition, 0), t('editor.button.questions')),
      button(packsId('rounds', edition, 0), t('editor.button.rounds')),
    ),
    size > 0 &&
      row(
        published
          ? packButton(pack, 'unpublish', t('packs.button.unpublish'))
          : packButton(pack, 'publish', t('button.publish'), { style: 'good' }),
        button(
          commandId('quiz', 'solo', cover.id),
          t(published ? 'packs.button.play' : 'packs.button.rehearse'),
        ),
        button(commandId('quiz', 'host', cover.id), t('quiz.button.party'), { emoji: '🎉' }),
      ),
    row(
      sheet && packButton(pack, 'refresh', t('packs.button.refresh')),
      packButton(pack, 'export', t('packs.button.export')),
      packButton(pack, 'delete', t('packs.button.delete')),
      listButton(t),
    ),
  );
}

export function deleteScreen(t: Translator, pack: StoredPack): Screen {
  return card(
    'bad',
    text(t('packs.delete.ask', { title: oneLine(pack.cover.title), count: pack.size })),
    row(
      packButton(pack, 'destroy', t('packs.button.delete'), { style: 'bad' }),
      packButton(pack, 'export', t('packs.button.export')),
      packButton(pack, 'open', t('button.cancel')),
    ),
  );
}

export function cancelledScreen(t: Translator): Screen {
  return card('even', text(t('packs.cancelled')), row(listButton(t)));
}

export function failedDownloadScreen(t: Translator, problem: Problem): Screen {
  return card(
    'bad',
    text(t('packs.preview.refused'), plain(describeProblem(t, problem))),
    row(listButton(t)),
  );
}

export function exportScreen(t: Translator, { cover, size }: StoredPack, files: Attachment[]): Screen {
  return card(
    'brand',
    text(t('packs.export.pack', { title: oneLine(cover.title), count: size })),
    ...files.map(download),
    row(listButton(t)),
  );
}

export function templateScreen(t: Translator, file: Buffer): Screen {
  return card(
    'brand',
    text(t('packs.export.template')),
    download({ name: 'template.csv', bytes: async () => file }),
    row(listButton(t)),
  );
}
