import { type APIEmbed, embedLength } from 'discord.js';
import type { Bout } from '../games/combat/fight.js';
import { isInvitation } from '../games/combat/invitation.js';
import { type Duel, type StartedDuel, scoreAfter } from '../games/duel/duel.js';
import type { Player } from '../games/players.js';
import { remembered } from '../games/remembered.js';
import { bySide, type Pair } from '../games/sides.js';
import { lines } from '../text/lists.js';
import type { Translator } from '../text/translator.js';
import { duelCard } from './combat/card.js';
import { fighterOption } from './combat/fighters.js';
import { INVITATION_CONTROLS, invitationFrame, startAnnouncement } from './combat/invitation.js';
import { LOG_CONTROL, repeatLine } from './combat/log.js';
import { revealAt } from './combat/reveal.js';
import { ROUND_MS, roundEmbed } from './combat/rounds.js';
import { type Story, storyOf, tellEnding, tellOpening, tellWinner } from './combat/story.js';
import { button, buttons } from './components.js';
import { defineControls, OF_MATCH } from './controls.js';
import { ENDING_CONTROLS, endingRows } from './ending.js';
import { lengthWithEmoji } from './icons.js';
import { packed } from './packing.js';
import type { Picture } from './page.js';
import { COLOURS, type Frame, type Page, type Row, type ShownMatch } from './page.js';
import { nameOf } from './user-text.js';

export const DUEL = defineControls('duel', {
  skip: OF_MATCH,
  log: LOG_CONTROL,
  series: OF_MATCH,
  change: OF_MATCH,
  ...ENDING_CONTROLS,
});
export const CHALLENGE = defineControls('challenge', INVITATION_CONTROLS);

/** Leaves room for Discord's delays within half a minute. */
const FIGHT_LIMIT_MS = 26_000;
const MESSAGE_LIMITS = { size: 6000, items: 10 };

/** All that a fight's frames show. It is worked out once, and takes a fifth of the memory of the story behind it. */
interface Telling {
  readonly headline: string;
  readonly rounds: readonly SizedEmbed[];
  readonly result: SizedEmbed;
  readonly card: Picture;
}

interface SizedEmbed {
  readonly embed: APIEmbed;
  readonly size: number;
}

const tellings = new WeakMap<Bout, Telling>();

export function duelFrame(t: Translator, match: ShownMatch<Duel>): Frame {
  const { state } = match;
  if (isInvitation(state)) {
    const { host, guest, score } = state;
    const terms = guest && score[0] + score[1] > 0 ? scoreLine(t, [host, guest], score) : undefined;
    return invitationFrame(t, match, state, {
      controls: CHALLENGE,
      command: 'challenge',
      title: t('duel.title'),
      terms,
      optionFor: (fighter) => fighterOption(t, fighter, 0),
    });
  }
  const telling = remembered(tellings, state.bout, () => tell(state, storyOf(t, state.bout)));
  const { rounds, result, card } = telling;
  const announcement = startAnnouncement(t, state);
  const roundsUpTo = (shown: number): SizedEmbed[] =>
    rounds.slice(state.style.rounds === 'latest' ? shown - 1 : 0, shown);
  if (state.phase === 'fighting') {
    const { shown, nextAtMs } = revealAt(match.elapsedMs, rounds.length, ROUND_MS[state.style.pace], FIGHT_LIMIT_MS);
    const rows = [buttons(button(t('button.skip'), DUEL.skip({ match: match.id })))];
    return { pages: paginate(telling, roundsUpTo(shown), { rows }), nextAtMs, announcement };
  }
  const lastPage = { rows: resultRows(t, match, state), picture: card };
  return { pages: paginate(telling, [...roundsUpTo(rounds.length), result], lastPage), announcement };
}

function tell(state: StartedDuel, story: Story): Telling {
  return {
    headline: headline(state, story),
    rounds: story.rounds.map((_, index) => sized(roundEmbed(story, index))),
    result: sized(resultEmbed(state, story)),
    card: duelCard(story, state.players.length === 2 ? state.players : undefined),
  };
}

function paginate({ headline }: Telling, embeds: readonly SizedEmbed[], lastPage: Page): Page[] {
  return packed(embeds, ({ size }) => size, MESSAGE_LIMITS).map((group, index, groups) => ({
    content: index === 0 ? headline : '',
    embeds: group.map(({ embed }) => embed),
    ...(index === groups.length - 1 && lastPage),
  }));
}

function headline({ players }: StartedDuel, story: Story): string {
  const { t, corners } = story;
  const [first, second] = bySide((side) => {
    const player = players.length === 2 ? ` (${nameOf(t, players[side])})` : '';
    return `${corners[side].face} ${corners[side].name}${player}`;
  });
  return lines(`### ${t('fight.pairing', { first, second })}`, tellOpening(story));
}

function resultEmbed(state: StartedDuel, story: Story): APIEmbed {
  const { players } = state;
  const { t, winner } = story;
  const wins = tellWinner(story);
  return {
    title: `🏆 ${players.length === 2 ? t('duel.wins-for', { wins, player: nameOf(t, players[winner]) }) : wins}`,
    description: lines(
      tellEnding(story),
      players.length === 2 && scoreLine(t, players, scoreAfter(state)),
      repeatLine(t, story),
    ),
    color: COLOURS.victory,
  };
}

function scoreLine(t: Translator, players: Pair<Player>, score: Pair<number>): string {
  return t('duel.score', { first: nameOf(t, players[0]), score: score.join(' – '), second: nameOf(t, players[1]) });
}

/** Each row begins with a button that changes nothing, since a second tap on Skip lands there. */
function resultRows(t: Translator, shown: ShownMatch<Duel>, { players }: StartedDuel): Row[] {
  const match = shown.id;
  const log = button(t('button.log'), DUEL.log({ match }));
  if (shown.isExited || shown.sequelId) return endingRows(t, DUEL, shown, [log]);
  const series = players.length === 2 ? [button(t('button.play-series'), DUEL.series({ match }), 'go')] : [];
  return [
    buttons(log, button(t('button.play-again'), DUEL.again({ match }), 'main'), ...series),
    buttons(
      button(t('button.change-fighters'), DUEL.change({ match })),
      button(t('button.exit'), DUEL.exit({ match })),
    ),
  ];
}

function sized(embed: APIEmbed): SizedEmbed {
  const { description = '' } = embed;
  return { embed, size: embedLength(embed) - description.length + lengthWithEmoji(description) };
}
