import type { APISelectMenuOption } from 'discord.js';
import * as z from 'zod/mini';
import type { Invitation, Picks } from '../../games/combat/invitation.js';
import { FIGHTER_IDS, type FighterId } from '../../games/combat/roster.js';
import { FORGOTTEN, type Player } from '../../games/players.js';
import type { Side } from '../../games/sides.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { button, buttons, select } from '../components.js';
import { type Controls, OF_MATCH } from '../controls.js';
import { MARKS } from '../icons.js';
import { countdown, mentioning } from '../markup.js';
import { gameIsOn } from '../notices.js';
import { COLOURS, type Frame, type Page, type ShownMatch } from '../page.js';
import { nameOf } from '../user-text.js';

export const INVITATION_CONTROLS = {
  pick: { ...OF_MATCH, value: z.enum(FIGHTER_IDS) },
  decline: OF_MATCH,
  cancel: OF_MATCH,
  computer: OF_MATCH,
};

export type InvitationArgs = Record<'decline' | 'cancel' | 'computer', { match: string }> & {
  pick: { match: string; value: FighterId };
};

/** What is particular to the game on offer. */
export interface Offer {
  readonly controls: Controls<InvitationArgs>;
  readonly command: string;
  readonly title: string;
  readonly terms: string | undefined;
  optionFor(fighter: FighterId): APISelectMenuOption;
}

/** Says that a pick is in, and never which. */
export function pickStatus(t: Translator, side: Side, player: Player, picks: Picks): string {
  const key = picks[side] || player.isComputer ? 'pick.done' : 'pick.choosing';
  return `${MARKS[side]} ${t(key, { name: nameOf(t, player) })}`;
}

export function invitationFrame(t: Translator, match: ShownMatch<object>, state: Invitation, offer: Offer): Frame {
  return { pages: [state.why ? withdrawnPage(t, state, state.why, offer) : openPage(t, match, state, offer)] };
}

/** For a game that had to wait for room. */
export function startAnnouncement(
  t: Translator,
  { hasWaited, players }: { hasWaited: boolean; players: readonly Player[] },
): Frame['announcement'] {
  return hasWaited ? { id: 'start', page: (link) => gameIsOn(t, players, link) } : undefined;
}

function openPage(t: Translator, { id: match, deadline }: ShownMatch<object>, state: Invitation, offer: Offer): Page {
  const { host, guest, picks, isOpen, phase } = state;
  const { controls, title, terms } = offer;
  const description = lines(
    terms && `${terms}\n`,
    pickStatus(t, 0, host, picks),
    guest ? pickStatus(t, 1, guest, picks) : `${MARKS[1]} ${t('invitation.open-seat')}`,
    '',
    phase === 'waiting' ? t('invitation.waiting') : t('invitation.how', { expires: countdown(deadline) }),
  );
  const { names, mentions } = mentioning(guest ? [guest] : []);
  // It stays in place, greyed, so that a second tap does not land on Cancel.
  const computer = button(t('button.play-computer'), controls.computer({ match }), 'main', guest !== null);
  const whom = guest?.isComputer ? 'computer' : guest ? 'person' : 'anyone';
  return {
    content: t('invitation.challenges', { host: nameOf(t, host), whom, guest: names }),
    mentions,
    embeds: [{ title, description, color: COLOURS.calm }],
    rows: [
      select(t('invitation.pick'), controls.pick({ match }), FIGHTER_IDS.map(offer.optionFor)),
      buttons(
        ...(isOpen ? [computer] : []),
        ...(whom === 'person' ? [button(t('button.decline'), controls.decline({ match }))] : []),
        button(t('button.cancel'), controls.cancel({ match })),
      ),
    ],
  };
}

function withdrawnPage(
  t: Translator,
  { host, guest }: Invitation,
  why: NonNullable<Invitation['why']>,
  { title, command }: Offer,
): Page {
  const reason = t(`invitation.withdrawn.${why}`, { host: nameOf(t, host), guest: nameOf(t, guest ?? FORGOTTEN) });
  return {
    embeds: [{ title, description: `${reason} ${t('invitation.another', { command })}`, color: COLOURS.ended }],
  };
}
