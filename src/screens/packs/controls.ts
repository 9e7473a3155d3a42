import type { Question } from '../../games/quiz/rules/question.ts';
import type { FormName } from '../../packs/editor/form.ts';
import type { Translator } from '../../wording/catalogue.ts';
import { commandId } from '../custom-id.ts';
import { type Button, type ButtonLook, button, card, type Maybe, row, type Screen, text } from '../kit.ts';

/**
 * Which question a form is for.
 *
 * | Type         | Key                                                     |
 * |--------------|---------------------------------------------------------|
 * | `new`        | the id of the question to follow, or a pack's edition   |
 * | `own`        | the id of a question in one of the server's packs       |
 * | `shared`     | a language, `/`, and a shipped or installed question's id |
 * | `offer`      | none: a member's new suggestion                         |
 * | `suggestion` | its id, and after a dot the edition that it would join  |
 */
export type QuestionAddress = [type: 'new' | 'own' | 'shared' | 'offer' | 'suggestion', key: string];

/** How many of each wait for the server's hosts. */
export interface Waiting {
  suggestions: number;
  reports: number;
}

export const packsId = (...words: (string | number)[]): string => commandId('packs', ...words);

/** With `resume`, the form opens with what was typed into it before. */
export function formId(form: FormName, address: QuestionAddress, resume = false): string {
  return packsId('form', form, ...address, Number(resume));
}

export function addButton(t: Translator, after: string, resume = false): Button {
  return button(formId('main', ['new', after], resume), t('editor.button.add'), { style: 'good' });
}

export function editButtons(t: Translator, address: QuestionAddress, look?: ButtonLook): Button[] {
  return [
    button(formId('main', address), t('editor.button.edit'), look),
    button(formId('details', address), t('editor.button.details')),
  ];
}

export function removePictureButton(
  t: Translator,
  address: QuestionAddress,
  { image }: Question,
): Maybe<Button> {
  return image !== undefined && button(packsId('ask-no-picture', ...address), t('editor.button.noPicture'));
}

export function listButton(t: Translator): Button {
  return button(packsId('list', 0), t('packs.button.list'));
}

export function waitingButtons(t: Translator, { suggestions, reports }: Waiting): Maybe<Button>[] {
  const look: ButtonLook = { style: 'main' };
  return [
    suggestions > 0 &&
      button(packsId('suggestions'), t('suggestions.button.open', { count: suggestions }), look),
    reports > 0 && button(packsId('reports'), t('reports.button.open', { count: reports }), look),
  ];
}

/** Asks before something that cannot be undone. */
export function confirmScreen(
  t: Translator,
  question: string,
  { label, yes, no }: { label: string; yes: string; no: string },
): Screen {
  return card(
    'bad',
    text(question),
    row(button(no, t('button.cancel')), button(yes, label, { style: 'bad' })),
  );
}
