import { type APIEmbed, embedLength } from 'discord.js';
import { type Duel, type Fought, isFought, scoreAfter } from '../../games/duel/duel.js';
import { fighterName } from '../../games/duel/roster.js';
import type { Player } from '../../games/game.js';
import { type Pair, SIDES } from '../../games/lists.js';
import { button, buttons } from '../controls.js';
import { endingRows } from '../ending.js';
import { packed } from '../packing.js';
import { COLOURS, type Frame, type Page, type Picture, type Row, type ShownMatch, type Timing } from '../page.js';
import { lines, nameOf } from '../text.js';
import { invitationPage } from './invitation.js';
import { repeatLine } from './log.js';
import { revealAt } from './reveal.js';
import { ROUND_MS, roundEmbed, storyOnShow } from './rounds.js';
import { type Story, tellEnding, tellOpening, tellWinner } from './story.js';

/** Leaves room for Discord's delays within half a minute. */
const FIGHT_LIMIT_MS = 26_000;
const MESSAGE_LIMITS = { size: 6000, items: 10 };

export function duelFrame(match: ShownMatch<Duel>, timing: Timing): Frame {
  const { id: matchId, state } = match;
  if (!isFought(state)) {
    const { host, guest, score } = state;
    const terms = guest && score[0] + score[1] > 0 ? scoreLine([host, guest], score) : undefined;
    return { pages: [invitationPage(state, { command: 'challenge', matchId, title: '⚔️ Duel', terms }, timing)] };
  }
  const story = storyOnShow(state.bout);
  if (state.phase === 'fighting') {
    const { shown, nextAtMs } = revealAt(
      timing.elapsedMs,
      story.rounds.length,
      ROUND_MS[state.showing.pace],
      FIGHT_LIMIT_MS,
    );
    const rows = [buttons(button('Skip', ['duel', 'skip', matchId]))];
    return { pages: paginate(state, story, roundsUpTo(shown, state, story), { rows }), nextAtMs };
  }
  const embeds = [...roundsUpTo(story.rounds.length, state, story), resultEmbed(state, story)];
  const rows = resultRows(match, state);
  return { pages: paginate(state, story, embeds, { rows, picture: portrait(story) }) };
}

function roundsUpTo(shown: number, { showing }: Fought, story: Story): APIEmbed[] {
  if (showing.rounds === 'latest') return [roundEmbed(story, shown - 1)];
  return Array.from({ length: shown }, (_, index) => roundEmbed(story, index));
}

function paginate(state: Fought, story: Story, embeds: APIEmbed[], lastPage: Page): Page[] {
  return packed(embeds, embedLength, MESSAGE_LIMITS).map((group, index, groups) => ({
    content: index === 0 ? headline(state, story) : '',
    embeds: group,
    ...(index === groups.length - 1 && lastPage),
  }));
}

function headline({ players }: Fought, story: Story): string {
  const sides = SIDES.map((side) => {
    const { mark, name } = story.corners[side];
    return `${mark} **${name}**${players.length === 2 ? ` (${nameOf(players[side])})` : ''}`;
  });
  return lines(sides.join(' vs '), tellOpening(story));
}

function resultEmbed(state: Fought, story: Story): APIEmbed {
  const { players } = state;
  const isBetweenPlayers = players.length === 2;
  return {
    title: `🏆 ${tellWinner(story)}${isBetweenPlayers ? ` for ${nameOf(players[story.winner])}` : ''}`,
    description: lines(tellEnding(story), isBetweenPlayers && scoreLine(players, scoreAfter(state)), repeatLine(story)),
    color: COLOURS.victory,
  };
}

function scoreLine(players: Pair<Player>, score: Pair<number>): string {
  return `Score: ${nameOf(players[0])} **${score[0]} – ${score[1]}** ${nameOf(players[1])}`;
}

/** Each row begins with a button that changes nothing, since a second tap on Skip lands there. */
function resultRows(match: ShownMatch<Duel>, { players }: Fought): Row[] {
  const { id } = match;
  const log = button('Log', ['duel', 'log', id]);
  if (match.isExited || match.sequelId) return endingRows('duel', match, [log]);
  const series = players.length === 2 ? [button('Play a series', ['duel', 'series', id], 'go')] : [];
  return [
    buttons(log, button('Play again', ['duel', 'again', id], 'main'), ...series),
    buttons(button('Change fighters', ['duel', 'change', id]), button('Exit', ['duel', 'exit', id])),
  ];
}

function portrait({ fighters, winner }: Story): Picture {
  const fighter = fighters[winner];
  return {
    subject: { kind: 'portrait', fighter },
    slot: 'thumbnail',
    alt: `Portrait of the winner, ${fighterName(fighter)}`,
  };
}
