import { duel, startChallenge } from '../src/games/duel/duel.js';
import { CHALLENGE } from '../src/views/duel.js';
import { type Command, handle } from './command.js';
import { invitationHandlers, opponentOption, sendInvitation } from './shared/invitations.js';
import { fightStyleIn } from './shared/settings.js';

export const challengeCommand: Command = {
  name: 'challenge',
  describe: (t) => ({ description: t('command.challenge'), options: [opponentOption(t)] }),

  async run(request, services) {
    const style = await fightStyleIn(request, services);
    await sendInvitation(request, services, duel, (guest) => startChallenge(request.player, guest, style));
  },

  controls: handle(CHALLENGE, invitationHandlers(duel)),
};
