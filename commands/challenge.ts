import { duel, startChallenge } from '../src/games/duel/duel.js';
import type { Command } from './command.js';
import { invitationControls, OPPONENT_OPTION, sendInvitation } from './shared/invitations.js';
import { showingIn } from './shared/showing.js';

export const challengeCommand: Command = {
  data: {
    name: 'challenge',
    description: 'A duel in which you each pick a fighter in secret',
    options: [OPPONENT_OPTION],
  },

  async run(invocation, services) {
    const showing = await showingIn(invocation.place, services);
    await sendInvitation(invocation, services, duel, (guest) => startChallenge(invocation.player, guest, showing));
  },

  controls: invitationControls(duel),
};
