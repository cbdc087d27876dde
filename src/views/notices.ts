import type { GameKind, Player, Refusal, Stage } from '../games/game.js';
import type { Page } from './page.js';

export const GAME_NAMES: Record<GameKind, string> = { duel: 'duel', series: 'series', smash: 'Pumpkin Smash game' };

/** Each says what is wrong, then what to do next. */
const REFUSALS: Record<Exclude<Refusal, 'unconfirmed' | 'moved-on'>, string> = {
  over: 'That game is over. Start another with `/duel`, `/challenge`, `/series` or `/smash`.',
  stale: 'The game has moved on since then. Use the controls that it shows now.',
  'not-a-player': 'That one is for the players. Start your own game with `/duel`, `/challenge`, `/series` or `/smash`.',
  'knocked-out': 'You are pie, and pies do not play. Stay for the ending, then press Play again.',
  'not-your-turn': 'It is not your turn yet. The board names you when it is.',
  'not-your-menu': 'That menu is your opponent’s. Pick from the one with your name on it.',
  'host-only': 'Only the host can do that. Ask them, or start a game of your own.',
  'guest-only': 'Only the player who was challenged can decline. The challenger can press Cancel.',
  'seat-taken': 'This game already has its two players. Start your own with `/challenge` or `/series`.',
  'fighter-spent': 'That fighter has already fought for you in this series. Pick another.',
  'avatar-taken': 'Somebody else is that pumpkin. Pick another.',
  'no-avatar': 'Pick your own pumpkin first, then press Start.',
  'lobby-full': 'There is no free seat: a game takes six pumpkins, the host’s among them. Wait for the next game.',
  'no-computer': 'There is no computer in this lobby to remove.',
  'too-few-players': 'A game needs two pumpkins. Wait for a friend to pick one, or press Add computer.',
};

const NOTICES = {
  ...REFUSALS,
  'not-stored':
    'That game’s details are gone: they are deleted after seven days, when a player asks, or if they are damaged. Records stay in `/stats`. Start a new game with `/play`.',
  'at-capacity': 'The arena is full right now. Try again in a minute; games in progress go on.',
  swamped: 'I am too busy to take that, so nothing has changed. Try again in a few seconds.',
  'too-fast': 'That is more than I can take from one person. Wait ten seconds, then carry on.',
  'unknown-control': 'I do not know that one. `/help` lists what I can do.',
  'store-away': 'I could not reach my records just now. Try again in a moment; your game is safe.',
  bug: 'Something went wrong on my side, and I have logged it. If it keeps happening, tell whoever hosts me.',
  'against-self': 'You cannot challenge yourself. Name someone else, or watch two fighters with `/duel`.',
  'against-bot': 'Other bots cannot play. Name a person, or name me to play the computer.',
  'against-outsider': 'They are not in this server, so they could not accept. Name a member, or leave the name out.',
  'against-absent':
    'Only you and I are in this chat. Leave the name out to play the computer, or ask them in a server.',
  'seed-unused':
    'A seed repeats one fight, so it needs both fighters, in order: `/duel harry baba seed:…`. I have not used it.',
  'not-an-angle':
    'An angle is a number from 0 (right) through 90 (up) to 180 (left). Try again; the clock is still running.',
  'not-shown': 'Discord would not show that here. If it keeps happening, ask a moderator about the AutoMod rules.',
  'too-slow': 'I was too slow to open that. Press it again.',
  'nothing-to-stop': 'No game is running in this channel. `/help` shows how to start one.',
  'already-out': 'That game has ended, or you are no longer in it, so nothing has changed.',
  'not-yours-to-stop':
    'You are not playing here. Ending other people’s games takes the Manage Messages permission, so ask a moderator.',
  'managers-only': 'Settings belong to a server, and take its Manage Server permission. Ask someone who has it.',
} as const;

export type NoticeKey = keyof typeof NOTICES;

export const PLACEHOLDER: Page = { content: '🎲' };
export const FOLLOW_UP_NOTICE: Page = { content: 'Sorry for the wait. Look in the channel.' };

export function notice(key: NoticeKey): Page {
  return { content: NOTICES[key] };
}

export function channelHeld(kind: GameKind, link: string): Page {
  return {
    content: `A ${GAME_NAMES[kind]} is already running here: ${link}\nTry again when it ends, or play in another channel.`,
  };
}

export function alreadyPlaying(kind: GameKind, link: string): Page {
  return {
    content: `You are already in a ${GAME_NAMES[kind]} here, so I have invited nobody: ${link}\nFinish it, or leave it with \`/stop\`, then ask again.`,
  };
}

/** For whoever presses Play again second. */
export function sequelBegun(stage: Exclude<Stage, 'over'>, link: string): Page {
  return { content: `${stage === 'playing' ? 'The next game has already begun' : 'A rematch is waiting'}: ${link}` };
}

export function gameIsBack(players: readonly Player[]): Page {
  const mentions = players.map(({ id }) => id);
  const names = mentions.map((id) => `<@${id}>`).join(' ');
  return { content: `${names} Your game was paused, and is back on with a fresh clock.`, mentions };
}
