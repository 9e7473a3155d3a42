import { commandId } from '../../../screens/custom-id.ts';
import { type Button, button, type Maybe } from '../../../screens/kit.ts';
import type { Translator } from '../../../wording/catalogue.ts';

/** Only for after the reveal, since a question's id can give its answer away. */
export function reportButton(t: Translator, { id }: { id?: string }): Maybe<Button> {
  return id !== undefined && button(commandId('packs', 'report', t.language, id), t('reports.button.report'));
}
