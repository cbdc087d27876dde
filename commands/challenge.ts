import { duel, startChallenge } from '../src/games/duel/duel.js';
import { CHALLENGE } from '../src/views/duel.js';
import { type Command, handle } from './command.js';
import { fightStyleIn } from './shared/fight-style.js';
import { invitationHandlers, opponentOption, sendInvitation } from './shared/invitations.js';

export const challengeCommand: Command = {
  name: 'challenge',
  describe: (t) => ({ description: t('command.challenge'), options: [opponentOption(t)] }),

  async run(request, services) {
    const style = await fightStyleIn(request.channel, services);
    await sendInvitation(request, services, duel, (guest) => startChallenge(request.player, guest, style));
  },

  controls: handle(CHALLENGE, invitationHandlers(duel)),
};
