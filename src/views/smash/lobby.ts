import { isPlayer } from '../../games/game.js';
import { IDLE_TURNS_TO_GO_OUT, ROT } from '../../games/smash/battle.js';
import { AVATARS, BLAST_DAMAGE, DIRECT_DAMAGE, FULL_HEALTH } from '../../games/smash/board.js';
import { freeAvatars, hasGuestSeat, type Lobby, lobbyPlayers, TURN_SECONDS } from '../../games/smash/lobby.js';
import { button, buttons, select } from '../controls.js';
import { COLOURS, type Page, type Row, type Timing } from '../page.js';
import { countdown, lines, listed, nameOf } from '../text.js';
import { AVATAR_LORE, markedName } from './avatars.js';

export const TITLE = '🎃 Pumpkin Smash';

export const INSTRUCTIONS: Page = {
  embeds: [
    {
      title: 'How to play Pumpkin Smash',
      description: lines(
        '**Be the last pumpkin standing.** The rest become pie.\n',
        '🎯 Swing your gun with ◀ and ▶ at any time. On your turn press **Fire**, or type an **Exact angle**. 0° is right, 90° is up and 180° is left. Every shot has the same speed: 45° carries furthest, and a high lob lands near.\n',
        `💥 Everyone has ${FULL_HEALTH} health. A direct hit takes ${DIRECT_DAMAGE}, and a shot into the ground close by takes ${BLAST_DAMAGE}. You can hit yourself.\n`,
        `⏱️ A turn without a shot is lost. ${IDLE_TURNS_TO_GO_OUT} turns in a row without a click put you out, and so does leaving.\n`,
        `🍂 From round ${ROT.fromRound} the rot sets in: everyone loses ${ROT.damage} health as each round ends.`,
      ),
      color: COLOURS.action,
    },
  ],
};

export function lobbyPage(matchId: string, lobby: Lobby, timing: Timing): Page {
  const closes = `Closes after five idle minutes, ${countdown(timing.deadline)}.`;
  if (lobby.phase === 'intro') {
    return {
      embeds: [
        {
          title: TITLE,
          description: `Two to six pumpkins, one gun each, and pie for the losers.\n${closes}`,
          color: COLOURS.action,
        },
      ],
      rows: [buttons(button('Enter', ['smash', 'enter', matchId], 'go'))],
      picture: {
        subject: { kind: 'intro', isMoving: false },
        animation: { kind: 'intro', isMoving: true },
        slot: 'image',
        alt: 'Pumpkin Smash: six costumed pumpkins before a haunted house, under a full moon',
      },
    };
  }
  if (lobby.phase !== 'lobby') {
    const why = lobby.phase === 'expired' ? 'This lobby expired after five idle minutes.' : 'This lobby was closed.';
    return { embeds: [{ title: TITLE, description: `${why} Open another with \`/smash\`.`, color: COLOURS.ended }] };
  }
  const { entrants, host } = lobby;
  const description = lines(
    ...entrants.map(
      (entrant) =>
        `${markedName(entrant)}${entrant.player.isComputer ? '' : ` as ${AVATAR_LORE[entrant.avatar].name}`}`,
    ),
    entrants.length > 0 && '',
    `Pick a pumpkin to join. **${nameOf(host)}** starts the game once there are two.`,
    closes,
  );
  const alt = `The six pumpkins. Free: ${listed(freeAvatars(entrants).map((avatar) => AVATAR_LORE[avatar].name)) || 'none'}.`;
  const mentions = lobby.invited.filter((player) => !isPlayer(lobbyPlayers(lobby), player)).map(({ id }) => id);
  return {
    content:
      mentions.length > 0 ? `**${nameOf(host)}** wants a rematch: ${mentions.map((id) => `<@${id}>`).join(' ')}` : '',
    mentions,
    embeds: [
      { title: `${TITLE}: ${entrants.length} of ${AVATARS.length} seats taken`, description, color: COLOURS.action },
    ],
    rows: controls(matchId, lobby),
    picture: { subject: { kind: 'lobby', entrants }, slot: 'image', alt },
  };
}

function controls(matchId: string, lobby: Lobby): Row[] {
  const { entrants } = lobby;
  // A computer gives its costume to a person who wants it.
  const free = freeAvatars(entrants.filter(({ player }) => !player.isComputer));
  const isFull = free.length === 0;
  const avatars = (isFull ? AVATARS : free).map((value) => ({
    value,
    label: AVATAR_LORE[value].name,
    description: AVATAR_LORE[value].blurb,
  }));
  const lengths = TURN_SECONDS.map((seconds) => ({
    value: String(seconds),
    label: `${seconds} seconds a turn`,
    default: seconds === lobby.turnSeconds,
  }));
  return [
    select(isFull ? 'Every pumpkin is taken' : 'Pick a pumpkin to join', ['smash', 'join', matchId], avatars, isFull),
    select('Turn length', ['smash', 'length', matchId], lengths),
    buttons(
      button('Start', ['smash', 'start', matchId], 'go', entrants.length < 2),
      button('?', ['smash', 'help', matchId]),
      button('Leave', ['smash', 'leave', matchId]),
    ),
    buttons(
      button(
        'Remove computer',
        ['smash', 'no-computer', matchId],
        'plain',
        entrants.every(({ player }) => !player.isComputer),
      ),
      button('Add computer', ['smash', 'computer', matchId], 'plain', !hasGuestSeat(lobby, entrants)),
    ),
  ];
}
