import { ENTRANTS, type TournamentLobby } from '../../games/tournament/lobby.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { button, buttons } from '../components.js';
import { closedLobbyPage, lobbyTerms } from '../lobby.js';
import { COLOURS, type Page, type ShownMatch } from '../page.js';
import { nameOf } from '../user-text.js';
import { TOURNAMENT } from './controls.js';
import { withShortName } from './names.js';

export function gatheringPage(t: Translator, { id: match, state, deadline }: ShownMatch<TournamentLobby>): Page {
  const { phase, entrants, host } = state;
  if (phase !== 'lobby') return closedLobbyPage(t, 'tournament', phase);
  const people = entrants.filter(({ isComputer }) => !isComputer);
  const description = lines(
    t('tournament.intro'),
    '',
    t('tournament.entrants', {
      names: people.map((player) => nameOf(t, withShortName(player))).join(', '),
      computers: entrants.length - people.length,
    }),
    '',
    lobbyTerms(t, host, deadline),
  );
  return {
    embeds: [
      {
        title: t('tournament.lobby-title', { entrants: entrants.length, most: ENTRANTS.most }),
        description,
        color: COLOURS.victory,
      },
    ],
    rows: [
      buttons(
        button(t('button.join'), TOURNAMENT.join({ match }), 'go'),
        button(t('button.leave'), TOURNAMENT.leave({ match })),
      ),
      buttons(
        button(t('button.add-computers'), TOURNAMENT.computers({ match }), 'plain', entrants.length >= ENTRANTS.most),
        button(t('button.start'), TOURNAMENT.start({ match }), 'main', entrants.length < ENTRANTS.least),
      ),
    ],
  };
}
