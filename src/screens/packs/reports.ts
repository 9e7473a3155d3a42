import type { PlayedQuestion } from '../../packs/editor/played.ts';
import { REPORT_LIMITS, type Report } from '../../packs/editor/reports.ts';
import type { Translator } from '../../wording/catalogue.ts';
import { type Button, button, card, divider, type Maybe, row, type Screen, text } from '../kit.ts';
import { mention } from '../markdown.ts';
import { type Modal, modal, textField } from '../modal.ts';
import type { Display } from '../scene.ts';
import { editButtons, listButton, packsId, type QuestionAddress, removePictureButton } from './controls.ts';
import { fitting, short } from './listing.ts';
import { questionReview } from './question.ts';

const ROOM_FOR_REASONS = 1000;

/** A question that was reported, or that the server has corrected or hidden. */
export interface Review {
  id: string;
  /** Absent if the question has gone. */
  played?: PlayedQuestion;
  reports: Report[];
  /** Leads to the next question of the list that this one is on. */
  nextId?: string;
}

export function reportModal(t: Translator, id: string): Modal {
  return modal(
    id,
    t('reports.form'),
    textField('reason', {
      label: t('reports.reason'),
      description: t('reports.reasonHelp'),
      maxLength: REPORT_LIMITS.reason,
      multiline: true,
      optional: true,
    }),
  );
}

/** A host can mend the question at once. */
export function reportedScreen(t: Translator, { server, questionId }: Report, isHost: boolean): Screen {
  return card(
    'good',
    text(t(server ? 'reports.sent' : 'reports.sentToOperator')),
    row(isHost && button(packsId('reports', questionId), t('reports.button.review'), { style: 'main' })),
  );
}

function mendingButtons(
  t: Translator,
  { id, language, isOwn, state, question }: PlayedQuestion,
): Maybe<Button>[] {
  const address: QuestionAddress = isOwn ? ['own', id] : ['shared', `${language}/${id}`];
  return [
    ...editButtons(t, address, { style: 'main' }),
    isOwn && button(packsId('ask-delete', id), t('packs.button.delete')),
    !isOwn && state !== 'hidden' && button(packsId('hide', id), t('reports.button.hide')),
    state !== 'original' && button(packsId('ask-restore', id), t('reports.button.restore')),
    removePictureButton(t, address, question),
  ];
}

export function reviewScreen(
  look: Display,
  { id, played, reports, nextId }: Review,
  news?: Maybe<string>,
): Screen {
  const { t } = look;
  const reasons = reports.map(
    ({ player, reason }) => `🚩 ${mention(player)} ${short(reason, REPORT_LIMITS.reason)}`,
  );
  const isChanged = played !== undefined && played.state !== 'original';
  return card(
    reports.length > 0 ? 'gold' : 'brand',
    text(
      news,
      reports.length > 0 && t('reports.title', { count: reports.length }),
      ...fitting(reasons, ROOM_FOR_REASONS),
      isChanged && t('reports.state', { state: played.state }),
    ),
    divider(),
    ...(played
      ? questionReview(look, played.question)
      : [text(`~~${short(reports[0]?.question ?? '…', 400)}~~`, t('refusal.editor.questionGone'))]),
    played && row(...mendingButtons(t, played)),
    row(
      reports.length > 0 && button(packsId('dismiss', id), t('reports.button.dismiss')),
      nextId !== undefined && button(nextId, t('button.next')),
      listButton(t),
    ),
  );
}

export function noReportsScreen(t: Translator, news?: Maybe<string>): Screen {
  return card('even', text(news, t('reports.none')), row(listButton(t)));
}
