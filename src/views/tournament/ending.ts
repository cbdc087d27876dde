import { pointsOf } from '../../games/combat/stakes.js';
import { itemAt } from '../../games/lists.js';
import type { Scoring } from '../../games/scoring.js';
import { opposite } from '../../games/sides.js';
import { championOf, currentRound, type StartedTournament } from '../../games/tournament/state.js';
import { PEOPLE_FOR_A_TITLE, tournament } from '../../games/tournament/tournament.js';
import { lines, listed } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { fighterName } from '../combat/fighters.js';
import { button, buttons } from '../components.js';
import { COLOURS, type Page, type Picture, type ShownMatch } from '../page.js';
import { nameLabel } from '../pictures/name-label.js';
import { plainNameOf } from '../user-text.js';
import { logButton, TOURNAMENT } from './controls.js';
import { entrantAt, entrantNameAt, namesIn, someNames } from './names.js';

const TIPSTERS_NAMED = 5;

export function championPage(
  t: Translator,
  { id: match, state, sequelId, scoring }: ShownMatch<StartedTournament>,
): Page {
  const hasLog = state.rounds.some(({ ties }) => ties.some(({ fought }) => fought));
  const rows = [
    buttons(
      logButton(t, match, !hasLog),
      button(t('button.play-again'), TOURNAMENT.again({ match }), 'main', sequelId !== null),
    ),
  ];
  const champion = championOf(state);
  if (champion === undefined)
    return {
      embeds: [{ title: t('tournament.title'), description: t('tournament.stopped'), color: COLOURS.ended }],
      rows,
    };
  const final = itemAt(currentRound(state).ties, 0);
  const { fought, winner = 0 } = final;
  const points = pointsOf(fought?.winners ?? []);
  const description = lines(
    t('tournament.won-final', {
      isFought: fought !== undefined,
      won: points[winner],
      lost: points[opposite(winner)],
      loser: namesIn(t, state, final)[opposite(winner)],
    }),
    tipsterLine(t, state),
    `-# ${titleLine(t, state, scoring)}`,
  );
  return {
    embeds: [
      {
        title: t('tournament.champion', { name: entrantNameAt(t, state, champion) }),
        description,
        color: COLOURS.victory,
      },
    ],
    rows,
    picture: championCard(t, state, champion),
  };
}

function tipsterLine(t: Translator, { tipsters }: StartedTournament): string | false {
  const calls = Math.max(0, ...tipsters.map((tipster) => tipster.calls));
  const best = tipsters.filter((tipster) => tipster.calls === calls).map(({ player }) => player);
  return (
    calls > 0 && t('tournament.tipster', { people: best.length, names: someNames(t, best, TIPSTERS_NAMED), calls })
  );
}

function titleLine(t: Translator, state: StartedTournament, scoring: Scoring | null): string {
  const change = scoring?.[0];
  if (!change || !tournament.outcome(state)) return t('tournament.no-title', { people: PEOPLE_FOR_A_TITLE });
  return change.why ? t('tournament.title-today') : t('tournament.new-title', { titles: change.after });
}

function championCard(t: Translator, state: StartedTournament, champion: number): Picture {
  const player = entrantAt(t, state, champion);
  const lineUp = itemAt(state.competitors, champion).lineUp ?? [];
  const entrants = state.competitors.length;
  return {
    subject: {
      kind: 'champion',
      name: nameLabel(t, player, champion + 1),
      lineUp,
      words: [t('card.champion'), t('card.of-entrants', { entrants })],
    },
    alt: t('card.champion-alt', {
      name: plainNameOf(t, player),
      entrants,
      fighters: listed(
        t,
        lineUp.map((id) => fighterName(t, id)),
      ),
    }),
    isExtra: true,
  };
}
