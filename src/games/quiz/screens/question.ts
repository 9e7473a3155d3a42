import {
  type Button,
  linkButton,
  type Maybe,
  type Part,
  type Picture,
  picture,
  row,
  text,
  webPicture,
} from '../../../screens/kit.ts';
import { clip, oneLine } from '../../../screens/markdown.ts';
import type { Display } from '../../../screens/scene.ts';
import type { Translator } from '../../../wording/catalogue.ts';
import type { OpenQuestion } from '../rules/answer.ts';
import { artOf } from '../rules/art.ts';
import type { Hint } from '../rules/choices.ts';
import { flagCode, flagEmoji } from '../rules/flag.ts';
import type { Question } from '../rules/question.ts';
import { uploadId } from '../rules/upload.ts';
import { artPicture } from './art.ts';
import { flagPicture } from './flag.ts';
import { inline, LONGEST_BUTTON_LINK, takeAddresses, withCode } from './pack-text.ts';
import { uploadedPicture } from './upload.ts';

const SUMMARY_LENGTH = 120;

export const letterOf = (choice: number): string => 'ABCDEF'.charAt(choice);

export function questionText(question: string): string {
  return withCode(takeAddresses(question).words, (line) => `**${line}**`);
}

/** The question, with its pictures and a button for each address in it. */
export function questionParts(
  look: Display,
  { question, image, imageText, authorName }: OpenQuestion,
): Part[] {
  const { links, pictures } = takeAddresses(question);
  return [
    text(
      questionText(question),
      authorName && `-# ${look.t('suggestions.by', { name: oneLine(authorName) })}`,
    ),
    questionPicture(look, image) || text(imageText && inline(imageText)),
    ...pictures.map((address) => questionPicture(look, address)),
    row(...links.map((address) => linkButton(address, new URL(address).hostname))),
  ];
}

/** The start of a question on one line, for a message that only recalls it. */
export function questionSummary(question: string): string {
  return inline(clip(takeAddresses(question).words.replaceAll('```', ' '), SUMMARY_LENGTH)) || '…';
}

export interface Marks {
  removed?: number | undefined;
  right?: number[];
  picked?: number[];
}

export function choiceLines(choices: string[], { removed, right, picked }: Marks = {}): string[] {
  return choices.map((choice, index) => {
    const [letter, words] = [letterOf(index), inline(choice)];
    if (right?.includes(index)) return `**${letter}. ${words}** ✅`;
    if (picked?.includes(index)) return `**${letter}.** ~~${words}~~ ❌`;
    return `**${letter}.** ${index === removed ? `~~${words}~~` : words}`;
  });
}

export function hintLine(t: Translator, hint: Hint | undefined): string {
  if (!hint) return t('quiz.hintNone');
  return 'text' in hint
    ? t('quiz.hint', { hint: inline(hint.text) })
    : t('quiz.hintRemoved', { letter: letterOf(hint.removed) });
}

/** A web picture needs no permission to attach, so it shows on text boards too. `name` must differ within a message. */
export function questionPicture(look: Display, image: string | undefined, name = 'question'): Part {
  const { t, pictures } = look;
  if (!image) return undefined;
  if (uploadId(image)) {
    const upload = uploadedPicture(look, image);
    return upload ? picture(upload) : text(t('quiz.noPicture'));
  }
  const art = artOf(image);
  if (art) {
    const drawing = pictures && artPicture(art, t('quiz.alt.picture'), name);
    return drawing && picture(drawing);
  }
  const code = flagCode(image);
  if (!code) return webPicture(image, t('quiz.alt.picture'));
  const flag = pictures && flagPicture(code, t('quiz.alt.flag'), name);
  return flag ? picture(flag) : text(`# ${flagEmoji(code)}`);
}

/** An upload, a flag, or a shipped drawing in focus, to stand beside text. */
export function smallPicture(look: Display, image: string | undefined): Maybe<Picture> {
  const { t, pictures } = look;
  if (uploadId(image)) return uploadedPicture(look, image);
  const art = artOf(image ?? '');
  if (art) return pictures && artPicture({ name: art.name }, t('quiz.alt.picture'), 'question');
  const code = flagCode(image ?? '');
  return code !== undefined && pictures && flagPicture(code, t('quiz.alt.flag'), 'question');
}

export type Story = Pick<Question, 'explanation' | 'moreImage' | 'link'>;

export function hasStory({ explanation, moreImage, link }: Story): boolean {
  return Boolean(explanation ?? moreImage ?? link);
}

export function explanationParts(look: Display, { explanation, moreImage }: Story): Part[] {
  return [
    text(explanation && `📖 ${withCode(explanation, (line) => line)}`),
    questionPicture(look, moreImage, 'more'),
  ];
}

export function storyLink(t: Translator, { link }: Story): Maybe<Button> {
  return link !== undefined && link.length <= LONGEST_BUTTON_LINK && linkButton(link, t('quiz.button.link'));
}
