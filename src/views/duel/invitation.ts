import type { APISelectMenuOption } from 'discord.js';
import type { Invitation, Picks, Withdrawn } from '../../games/duel/invitation.js';
import { FIGHTER_IDS, type FighterId, fighterName } from '../../games/duel/roster.js';
import type { Player } from '../../games/game.js';
import type { Side } from '../../games/lists.js';
import { button, buttons, select } from '../controls.js';
import { COLOURS, type Page, type Timing } from '../page.js';
import { countdown, lines, nameOf } from '../text.js';
import { LORE, MARKS, statLine } from './lore.js';

export interface Offer {
  readonly command: 'challenge' | 'series';
  readonly matchId: string;
  readonly title: string;
  readonly terms: string | undefined;
}

export function fighterOption(id: FighterId): APISelectMenuOption {
  return {
    label: fighterName(id),
    value: id,
    description: `${statLine(id)} · ${LORE[id].ability?.name ?? 'no ability'}`,
  };
}

/** For whoever picked first, and may have looked away since. */
export function acceptedPage(waiting: Player, accepter: Player, link: string): Page {
  return {
    content: `<@${waiting.id}> **${nameOf(accepter)}** has picked, and your game is on: ${link}`,
    mentions: [waiting.id],
  };
}

/** Says that a pick is in, and never which. */
export function pickStatus(side: Side, player: Player, picks: Picks): string {
  return `${MARKS[side]} **${nameOf(player)}** ${picks[side] || player.isComputer ? 'has picked ✅' : 'is choosing…'}`;
}

export function invitationPage(state: Invitation | Withdrawn, offer: Offer, { deadline }: Timing): Page {
  if (state.phase === 'withdrawn') return withdrawnPage(state, offer);
  const { host, guest, picks } = state;
  const { command, matchId, title, terms } = offer;
  const description = lines(
    terms && `${terms}\n`,
    pickStatus(0, host, picks),
    guest ? pickStatus(1, guest, picks) : `${MARKS[1]} Open seat: anyone can take it`,
    `\nPick a fighter to accept. Picks stay secret until both are in. Expires after five idle minutes, ${countdown(deadline)}.`,
  );
  const isToPerson = guest && !guest.isComputer;
  // It stays in place, greyed, so that a second tap does not land on Cancel.
  const computer = button('Play the computer', [command, 'computer', matchId], 'main', guest !== null);
  const answers = [
    ...(state.isOpen ? [computer] : []),
    ...(isToPerson ? [button('Decline', [command, 'decline', matchId])] : []),
    button('Cancel', [command, 'cancel', matchId]),
  ];
  return {
    content: `**${nameOf(host)}** challenges ${isToPerson ? `<@${guest.id}>` : guest ? 'the computer' : 'anyone'}!`,
    mentions: isToPerson ? [guest.id] : [],
    embeds: [{ title, description, color: COLOURS.calm }],
    rows: [
      select('Pick your fighter in secret', [command, 'pick', matchId], FIGHTER_IDS.map(fighterOption)),
      buttons(...answers),
    ],
  };
}

function withdrawnPage({ host, guest, why }: Withdrawn, { title, command }: Offer): Page {
  const reasons = {
    expired: 'This invitation expired after five idle minutes.',
    declined: `${guest ? nameOf(guest) : 'The guest'} declined.`,
    cancelled: `${nameOf(host)} cancelled this invitation.`,
    stopped: 'This invitation was closed.',
  };
  return {
    embeds: [{ title, description: `${reasons[why]} Send another with \`/${command}\`.`, color: COLOURS.ended }],
  };
}
