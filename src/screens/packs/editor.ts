import type { Slotted } from '../../packs/editor/pack-edit.ts';
import type { Round } from '../../packs/editor/rounds.ts';
import { storedId } from '../../packs/slots.ts';
import type { StoredPack } from '../../packs/stored.ts';
import type { Translator } from '../../wording/catalogue.ts';
import {
  type Button,
  button,
  card,
  type Maybe,
  MENU_LENGTH,
  menu,
  type Part,
  row,
  type Screen,
  text,
} from '../kit.ts';
import { clip, oneLine } from '../markdown.ts';
import type { Display } from '../scene.ts';
import { addButton, editButtons, packsId, type QuestionAddress, removePictureButton } from './controls.ts';
import { answerLine, short } from './listing.ts';
import { questionReview } from './question.ts';

export const QUESTIONS_PER_PAGE = 8;

/** A question with its place in the pack or round, from 1. */
export interface Numbered extends Slotted {
  number: number;
}

export interface Page {
  /** From 0. */
  page: number;
  isLast: boolean;
  questions: Numbered[];
}

const heading = ({ cover }: StoredPack): string => `### 📝 ${oneLine(cover.title)}`;
const roundTitle = (t: Translator, name: string | undefined): string => name ?? t('editor.noRound');

function packButton(t: Translator, { cover }: StoredPack): Button {
  return button(packsId('open', cover.id), t('packs.button.overview'));
}

function questionsButton(t: Translator, { edition }: StoredPack): Button {
  return button(packsId('questions', edition, 0), t('editor.button.questions'));
}

function questionMenu(t: Translator, { edition }: StoredPack, questions: Numbered[]): Part {
  const choices = questions.map(({ slot, number, question }) => ({
    value: storedId(edition, slot),
    label: `${number}. ${question.question.replace(/\s+/g, ' ')}`,
    description: question.correct.replace(/\s+/g, ' '),
  }));
  return choices.length > 0 && menu(packsId('question'), t('editor.menu.question'), choices);
}

/** The controls stand above the list, so that they stay in place from page to page. */
function pageParts(t: Translator, pack: StoredPack, shown: Page, pageId: (page: number) => string): Part[] {
  const { page, isLast, questions } = shown;
  const lines = questions.flatMap(({ number, question }, at) => {
    const startsRound = question.round && question.round !== questions[at - 1]?.question.round;
    const picture = question.image ? '🖼️ ' : '';
    return [
      startsRound && `-# ${short(question.round ?? '', 60)}`,
      `**${number}.** ${picture}${answerLine(question)}`,
    ];
  });
  return [
    (page > 0 || !isLast) &&
      row(
        button(pageId(page - 1), t('button.back'), { disabled: page === 0 }),
        button(pageId(page + 1), t('button.next'), { disabled: isLast }),
      ),
    questionMenu(t, pack, questions),
    text(...lines),
  ];
}

export function questionsScreen(t: Translator, pack: StoredPack, shown: Page, news?: string): Screen {
  const { edition, size } = pack;
  return card(
    'brand',
    text(heading(pack), `-# ${t('quiz.size', { count: size })}`, news),
    row(
      addButton(t, edition),
      size > 0 && button(packsId('find', edition), t('editor.button.find')),
      button(packsId('rounds', edition, 0), t('editor.button.rounds')),
      packButton(t, pack),
    ),
    ...pageParts(t, pack, shown, (page) => packsId('questions', edition, page)),
  );
}

export function foundScreen(t: Translator, pack: StoredPack, words: string, found: Numbered[]): Screen {
  const shown = found.slice(0, MENU_LENGTH);
  return card(
    'brand',
    text(
      heading(pack),
      t('editor.found', { words: oneLine(words), count: found.length, shown: shown.length }),
    ),
    questionMenu(t, pack, shown),
    row(button(packsId('find', pack.edition), t('editor.button.find')), questionsButton(t, pack)),
  );
}

export function questionScreen(
  look: Display,
  pack: StoredPack,
  { slot, number, question }: Numbered,
  news?: Maybe<string>,
): Screen {
  const { t } = look;
  const id = storedId(pack.edition, slot);
  const address: QuestionAddress = ['own', id];
  const page = Math.floor((number - 1) / QUESTIONS_PER_PAGE);
  return card(
    news ? 'good' : 'brand',
    text(`-# ${oneLine(pack.cover.title)} · ${t('editor.place', { number, count: pack.size })}`, news),
    ...questionReview(look, question),
    row(addButton(t, id), ...editButtons(t, address)),
    row(
      button(packsId('move', id), t('editor.button.move')),
      button(packsId('ask-delete', id), t('packs.button.delete')),
      removePictureButton(t, address, question),
    ),
    row(button(packsId('questions', pack.edition, page), t('editor.button.questions')), packButton(t, pack)),
  );
}

export function roundsScreen(
  t: Translator,
  pack: StoredPack,
  rounds: Round[],
  page: number,
  news?: string,
): Screen {
  const { edition } = pack;
  const first = page * MENU_LENGTH;
  const choices = rounds.slice(first, first + MENU_LENGTH).map(({ key, name, questions }, at) => ({
    value: key,
    label: `${first + at + 1}. ${roundTitle(t, name)}`,
    description: t('quiz.size', { count: questions.length }),
  }));
  return card(
    'brand',
    text(heading(pack), news),
    row(
      button(packsId('new-round', edition), t('editor.button.newRound'), { style: 'good' }),
      questionsButton(t, pack),
      page > 0 && button(packsId('rounds', edition, page - 1), t('button.back')),
      first + MENU_LENGTH < rounds.length && button(packsId('rounds', edition, page + 1), t('button.next')),
    ),
    choices.length > 0 && menu(packsId('round', edition, 0), t('editor.menu.round'), choices),
    text(...choices.map(({ label, description }) => `**${oneLine(clip(label, 40))}** · ${description}`)),
  );
}

export function roundScreen(t: Translator, pack: StoredPack, round: Round, shown: Page): Screen {
  const { edition } = pack;
  const { key, name, questions } = round;
  return card(
    'brand',
    text(
      heading(pack),
      `**${oneLine(roundTitle(t, name))}** · ${t('quiz.size', { count: questions.length })}`,
    ),
    row(
      addButton(t, storedId(edition, questions.at(-1)?.slot ?? -1)),
      button(packsId('edit-round', edition, key), t('editor.button.edit')),
      button(packsId('ask-delete-round', edition, key), t('packs.button.delete')),
      button(packsId('rounds', edition, 0), t('editor.button.rounds')),
    ),
    ...pageParts(t, pack, shown, (page) => packsId('round', edition, page, key)),
  );
}

/** A round exists only through its questions, so a new one waits here for its first. */
export function newRoundScreen(t: Translator, pack: StoredPack, name: string): Screen {
  return card(
    'brand',
    text(heading(pack), t('editor.newRound', { round: oneLine(name) })),
    row(addButton(t, pack.edition, true), button(packsId('rounds', pack.edition, 0), t('button.cancel'))),
  );
}
