import { readScores } from '../engine/crowd/records.ts';
import { readTeamNames } from '../engine/crowd/teams.ts';
import { panelFor } from '../engine/panels.ts';
import type { Session } from '../engine/session.ts';
import { gameOf } from '../games/index.ts';
import { Refused } from '../refusal.ts';
import { readEnding } from '../scores/ending.ts';
import { readResult } from '../scores/save-result.ts';
import { type CrowdTarget, PanelIds } from '../screens/custom-id.ts';
import type { Screen } from '../screens/kit.ts';
import type { CrowdContext, CrowdScreen } from '../screens/scene.ts';
import { SECOND } from '../time.ts';
import type { CommandContext } from './context.ts';
import { sourceMessageOf } from './incoming.ts';
import { isModerator } from './permissions.ts';
import { begin } from './play.ts';
import { renewLostToken, renewOldToken } from './renew-token.ts';

// A channel allows about five edits in five seconds, and a round's result needs one of them.
const LOBBY_REFRESH: number = 1.5 * SECOND;
const COUNT_REFRESH: number = 4 * SECOND;

function screenOf(session: Session): CrowdScreen {
  const { crowd } = gameOf(session);
  if (!crowd) throw new Refused('over');
  return crowd.screen;
}

async function crowdContext({ store }: CommandContext, session: Session): Promise<CrowdContext> {
  const { id, generation, state } = session;
  const hasTeams = gameOf(session).crowd?.rules.teams?.(state) !== undefined;
  return {
    ids: new PanelIds({ session: id, generation, panel: panelFor(session) }),
    teamNames: hasTeams ? await readTeamNames(store, id) : {},
  };
}

async function confirm(
  context: CommandContext,
  session: Session,
  screen: Screen,
  refresh: number,
): Promise<void> {
  context.services.sync.decorate(session.id, panelFor(session), refresh);
  await renewOldToken(context, session);
  await (sourceMessageOf(context.incoming)?.private ? context.update(screen) : context.whisper(screen));
}

async function submit(
  context: CommandContext,
  { session: id, words: [round, ...input] }: CrowdTarget,
): Promise<void> {
  const { services, player, incoming, t } = context;
  if (typeof round !== 'number') throw new Refused('unknownButton');
  const { session, receipt, counted } = await services.crowds.submit({
    session: id,
    player,
    round,
    input,
    at: incoming.createdAt,
  });
  // The submission is safe by now, and the clock closes the round if this cannot.
  const closing = counted && services.crowds.closeIfComplete(session, round).catch(() => undefined);
  await Promise.all([
    confirm(
      context,
      session,
      screenOf(session).receipt(t, receipt, await crowdContext(context, session)),
      COUNT_REFRESH,
    ),
    closing,
  ]);
}

async function join(context: CommandContext, { verb, session: id, words }: CrowdTarget): Promise<void> {
  const { services, player, t } = context;
  const last = words.at(-1);
  const { session, participant } = await (verb === 'name'
    ? services.crowds.nameTeam(id, player, String(last ?? ''))
    : services.crowds.join(id, player, typeof last === 'number' ? last : undefined));
  const screen = screenOf(session).joined(t, participant, await crowdContext(context, session));
  await confirm(context, session, screen, LOBBY_REFRESH);
}

async function showStanding(context: CommandContext, session: Session): Promise<void> {
  const { store, player, t } = context;
  const scores = await readScores(store, session.id);
  const paid = session.ending && (await readResult(store, session.ending.result.id, player.id));
  const ending = paid && (await readEnding(store, paid.result, [paid.award]));
  const view = gameOf(session).rules.view(session.state, 'everyone');
  const { teamNames } = await crowdContext(context, session);
  await context.whisper(
    screenOf(session).standing({ t, view, scores, teamNames, player: player.id, ending }),
  );
}

async function playAgain(context: CommandContext, { id, game, options, players }: Session): Promise<void> {
  if (players[0]?.id !== context.player.id && !isModerator(context.incoming)) throw new Refused('hostOnly');
  // A game with teams keeps those of the one that it follows.
  await begin(context, { game, options: { ...(options as object), follows: id, startsAt: undefined } });
}

/** Handles the ids that `PanelIds.crowd` makes. */
export async function tapCrowd(context: CommandContext, target: CrowdTarget): Promise<void> {
  const session = await context.services.engine.peek(target.session);
  await renewLostToken(context, session);
  if (target.verb === 'submit') return submit(context, target);
  if (target.verb === 'join' || target.verb === 'name') return join(context, target);
  if (session.kind !== 'party') throw new Refused('over');
  return target.verb === 'place' ? showStanding(context, session) : playAgain(context, session);
}
