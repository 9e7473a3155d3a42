import { Refused } from '../../refusal.ts';
import type { Translator } from '../../wording/catalogue.ts';
import { LANGUAGES } from '../../wording/translator.ts';
import { type Button, button, type Choice, MENU_LENGTH, menu, type Part } from '../kit.ts';
import { clip } from '../markdown.ts';

const AUTOMATIC = 'auto';

/** Its id names the state that it leads to, so that a second tap cannot undo the first. */
export function switchButton(t: Translator, id: string, on: boolean): Button {
  return button(`${id}:${on ? 'off' : 'on'}`, t(on ? 'button.turnOff' : 'button.turnOn'));
}

/** In the language itself, so that someone lost in another can find the way back. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export function languageMenu(t: Translator, id: string, automatic: string, current?: string): Part {
  const spoken = LANGUAGES.map((value) => ({ value, label: languageName(value) }));
  const choices = [{ value: AUTOMATIC, label: automatic }, ...spoken];
  return menu(id, t('settings.menu.language'), choices, current ?? AUTOMATIC);
}

/** Reads a choice from `languageMenu`. Nothing means that Discord decides. */
export function parseLanguage(chosen: string): string | undefined {
  if (chosen === AUTOMATIC) return undefined;
  if (!LANGUAGES.includes(chosen)) throw new Refused('settings.gone');
  return chosen;
}

/** A sorted list too long for one menu, spread evenly over several that each name their first and last. */
export function longMenu(id: (part: number) => string, choices: Choice[], current?: string): Part[] {
  const parts = Math.ceil(choices.length / MENU_LENGTH);
  const length = Math.ceil(choices.length / parts);
  return Array.from({ length: parts }, (_, part) => {
    const some = choices.slice(part * length, (part + 1) * length);
    const ends = [some[0], some.at(-1)].map((choice) => clip(choice?.label ?? '', 20));
    return menu(id(part), ends.join(' – '), some, current);
  });
}
