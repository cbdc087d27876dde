import { isPlayer } from '../../games/players.js';
import { AVATARS, type Entrant } from '../../games/smash/field.js';
import { freeAvatars, hasGuestSeat, lobbyPlayers, type SmashLobby } from '../../games/smash/lobby.js';
import { MODES, turnLengths } from '../../games/smash/options.js';
import { lines, listed } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { button, buttons, select } from '../components.js';
import { icon } from '../icons.js';
import { closedLobbyPage, closingLine, lobbyTerms } from '../lobby.js';
import { mentioning } from '../markup.js';
import { COLOURS, type Page, type Picture, type Row, type ShownMatch } from '../page.js';
import { nameOf } from '../user-text.js';
import { avatarName, entrantLabels, entrantName, markedName } from './avatars.js';
import { SMASH } from './controls.js';

export function lobbyPage(t: Translator, { id: match, state: lobby, deadline }: ShownMatch<SmashLobby>): Page {
  if (lobby.phase === 'intro') {
    const subject = {
      kind: 'intro',
      title: [t('smash.poster-top'), t('smash.poster-bottom')],
      isMoving: false,
    } as const;
    return {
      embeds: [
        {
          title: t('smash.title'),
          description: lines(t('smash.intro'), closingLine(t, deadline)),
          color: COLOURS.action,
        },
      ],
      rows: [buttons(button(t('button.enter'), SMASH.enter({ match }), 'go'))],
      picture: { subject, animation: { ...subject, isMoving: true }, alt: t('smash.intro-alt') },
    };
  }
  if (lobby.phase !== 'lobby') return closedLobbyPage(t, 'smash', lobby.phase);
  const { entrants, host, opener } = lobby;
  const description = lines(
    ...entrants.map((entrant) =>
      entrant.player.isComputer
        ? markedName(t, entrant)
        : t('smash.entrant', { name: markedName(t, entrant), avatar: avatarName(t, entrant.avatar) }),
    ),
    entrants.length > 0 && '',
    t(`mode.${lobby.mode}.summary`),
    entrants.some(({ player }) => player.isComputer) && t(`level.${lobby.level}`),
    lobby.mode === 'classic' && opener !== null && t('smash.opener', { name: entrantName(t, opener) }),
    lobbyTerms(t, host, deadline),
  );
  const { names, mentions } = mentioning(lobby.invited.filter((player) => !isPlayer(lobbyPlayers(lobby), player)));
  return {
    content: names && t('lobby.rematch', { host: nameOf(t, host), names }),
    mentions,
    embeds: [
      {
        title: t('smash.lobby-title', { taken: entrants.length, seats: AVATARS.length }),
        description,
        color: COLOURS.action,
      },
    ],
    rows: controls(t, match, lobby),
    picture: lobbyPicture(t, entrants),
  };
}

function lobbyPicture(t: Translator, entrants: readonly Entrant[]): Picture {
  const labels = entrantLabels(t, entrants);
  const tiles = AVATARS.map((avatar) => {
    const wearer = labels[entrants.findIndex((entrant) => entrant.avatar === avatar)];
    return { label: wearer ?? { text: avatarName(t, avatar) }, isTaken: wearer !== undefined };
  });
  const free = freeAvatars(entrants).map((avatar) => avatarName(t, avatar));
  return {
    subject: { kind: 'lobby', tiles },
    alt: t('smash.lobby-alt', { count: free.length, free: listed(t, free) }),
  };
}

function controls(t: Translator, match: string, lobby: SmashLobby): Row[] {
  const { entrants } = lobby;
  const people = entrants.filter(({ player }) => !player.isComputer);
  // A computer gives its costume to a person who wants it.
  const free = freeAvatars(people);
  const isFull = free.length === 0;
  const avatars = (isFull ? AVATARS : free).map((value) => ({
    value,
    label: avatarName(t, value),
    emoji: { name: icon(value) },
    description: t(`avatar.${value}.blurb`),
  }));
  const lengths = turnLengths(lobby.mode).map((seconds) => ({
    value: String(seconds),
    label: t(`smash.turn-length.${lobby.mode}`, { seconds }),
    default: seconds === lobby.turnSeconds,
  }));
  const modes = MODES.map((mode) => ({
    value: mode,
    label: t(`mode.${mode}.name`),
    description: t(`mode.${mode}.blurb`),
    default: mode === lobby.mode,
  }));
  const otherLevel = lobby.level === 'easy' ? 'hard' : 'easy';
  return [
    select(t(isFull ? 'smash.all-taken' : 'smash.join'), SMASH.join({ match }), avatars, isFull),
    select(t('smash.modes'), SMASH.mode({ match }), modes),
    select(t('smash.turn-lengths'), SMASH.length({ match }), lengths),
    buttons(
      button(t('button.start'), SMASH.start({ match }), 'go', entrants.length < 2),
      button('?', SMASH.help({ match })),
      button(t('button.leave'), SMASH.leave({ match })),
      button(`🤖 ${t(`button.level.${lobby.level}`)}`, SMASH.level({ match, level: otherLevel })),
    ),
    buttons(
      button(t('button.remove-computer'), SMASH['no-computer']({ match }), 'plain', people.length === entrants.length),
      button(t('button.add-computer'), SMASH.computer({ match }), 'plain', !hasGuestSeat(lobby, entrants)),
    ),
  ];
}
