import {
  type Button,
  button,
  card,
  type Maybe,
  menu,
  note,
  type Part,
  row,
  rows,
  type Screen,
  text,
} from '../../../screens/kit.ts';
import { clip } from '../../../screens/markdown.ts';
import { VOIDABLE } from '../rules/state.ts';
import { askedSoFar, type RoundView } from '../rules/view.ts';
import { nextButton, type PartyScene, progressText, resumeButton } from './pieces.ts';
import { settings } from './settings.ts';

const ANSWER_ON_BUTTON = 24;

/** Every button is there in every phase, so that none takes another's place. */
function runningButtons(scene: PartyScene): Part[] {
  const { t, ids, view } = scene;
  const { phase, round, paused, breakFollows } = view;
  const number = round?.number ?? 0;
  const isResting = phase === 'break';
  const reveal = phase === 'revealed' && !round?.section?.isTiebreak ? round?.reveal : undefined;
  const move = (verb: string, label: string, enabled: boolean): Button =>
    button(ids.move(verb, number), label, { disabled: !enabled });
  return [
    row(
      phase === 'asking'
        ? button(ids.move('close', number), t('party.button.reveal'), { style: 'main' })
        : { ...nextButton(scene), disabled: isResting },
      paused || isResting ? resumeButton(scene) : move('pause', t('party.button.pause'), true),
      move('skip', t('party.button.skip'), phase === 'asking'),
    ),
    row(
      reveal?.isVoid
        ? move('restore', t('party.button.restore'), true)
        : move('void', t('party.button.void'), reveal !== undefined),
      move('break', t('party.button.break'), !isResting && !breakFollows),
      button(ids.action('resign'), t('party.button.stop'), { style: 'bad' }),
    ),
  ];
}

/** The wrong answers that the latest reveal lists, and those accepted from among them. */
function acceptParts({ t, ids, view }: PartyScene): Part[] {
  const round = askedSoFar(view).findLast(({ reveal }) => reveal);
  if (round?.kind !== 'typed' || !round.reveal) return [];
  const buttons = round.reveal.tally.listed.flatMap(({ answer, mark }, place) => {
    const isAccepted = view.accepted[round.number]?.includes(place) ?? false;
    if (mark === 1 && !isAccepted) return [];
    const label = t('party.button.accept', { answer: clip(answer.text ?? '', ANSWER_ON_BUTTON) });
    return button(ids.move(isAccepted ? 'reject' : 'accept', round.number, place), label, {
      style: isAccepted ? 'good' : 'plain',
    });
  });
  return buttons.length > 0
    ? [text(`-# ${t('party.host.accept', { number: round.number })}`), ...rows(buttons, 1)]
    : [];
}

function rescoreMenu({ t, ids, view }: PartyScene, verb: 'void' | 'restore'): Part {
  const suits = ({ reveal, section }: RoundView): boolean =>
    reveal?.isVoid === (verb === 'restore') && !section?.isTiebreak;
  const choices = askedSoFar(view)
    .slice(-VOIDABLE)
    .filter(suits)
    .reverse()
    .map(({ number, question }) => ({ value: number, label: `${number}. ${question.replace(/\s+/g, ' ')}` }));
  return choices.length > 0 && menu(ids.move(verb), t(`party.menu.${verb}`), choices);
}

function whereWeAre({ t, view }: PartyScene): Maybe<string> {
  if (view.phase === 'break') return t('party.break');
  return view.round && progressText(t, view, view.round);
}

/** What the `Host` button opens, in private. */
export function hostControls(scene: PartyScene): Screen {
  const { t, view } = scene;
  if (view.end) return note(t('party.end.empty'));
  if (view.phase === 'lobby') return settings(scene);
  return card(
    'brand',
    text([`**${t('party.lobby.forHost')}**`, whereWeAre(scene)].filter(Boolean).join(' · ')),
    ...runningButtons(scene),
    text(view.breakFollows && `-# ${t('party.host.breakFollows')}`),
    ...acceptParts(scene),
    rescoreMenu(scene, 'void'),
    rescoreMenu(scene, 'restore'),
  );
}
