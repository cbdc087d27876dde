import { oddsOf } from '../../games/combat/odds.js';
import { FIGHTER_IDS, type FighterId } from '../../games/combat/roster.js';
import { type Pair, SIDES } from '../../games/sides.js';
import { lines } from '../../text/lists.js';
import { decimal, percent } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';
import { face } from '../icons.js';
import { COLOURS, type Page } from '../page.js';
import { cornersOf, fighterName } from './fighters.js';

export function pairingOddsPage(t: Translator, fighters: Pair<FighterId>): Page {
  const corners = cornersOf(t, fighters);
  const exact = (chance: number): string => percent(t, chance, 2);
  const sides = SIDES.map((side) => {
    const { chance, strikingFirst, strikingSecond } = oddsOf(side === 0 ? fighters : [fighters[1], fighters[0]]);
    const { name } = corners[side];
    return `${corners[side].face} ${t('odds.side', { name, chance: exact(chance), first: exact(strikingFirst), second: exact(strikingSecond) })}`;
  });
  const { strikingFirst, strikingSecond, rounds } = oddsOf(fighters);
  const edge = (strikingFirst - strikingSecond) * 100;
  const description = lines(
    ...sides.map((side) => `${side}\n`),
    t('odds.edge', { points: edge < 0.01 ? `<${decimal(t, 0.01, 2)}` : decimal(t, edge, 2) }),
    t('odds.length', { rounds: decimal(t, rounds, 1) }),
  );
  const pairing = t('fight.pairing', { first: corners[0].name, second: corners[1].name });
  return { embeds: [{ title: t('odds.pairing-title', { pairing }), description, color: COLOURS.calm }] };
}

export function fighterOddsPage(t: Translator, fighter: FighterId): Page {
  const rows = FIGHTER_IDS.map(
    (opponent) =>
      `${face(opponent, 1)} ${t('odds.against', { chance: percent(t, oddsOf([fighter, opponent]).chance, 1), name: fighterName(t, opponent) })}`,
  );
  const title = t('odds.fighter-title', { name: fighterName(t, fighter) });
  return { embeds: [{ title, description: lines(...rows), color: COLOURS.calm }] };
}

export function oddsTablePage(t: Translator): Page {
  const names = FIGHTER_IDS.map((id) => fighterName(t, id));
  const cells = FIGHTER_IDS.map((row) =>
    FIGHTER_IDS.map((column) => oddsOf([row, column]).chance).map((chance) => ({ chance, text: percent(t, chance) })),
  );
  const rows = cells.map((row, index) => `${names[index]}: ${row.map(({ text }) => text).join(', ')}.`);
  return {
    embeds: [{ title: t('odds.table-title'), description: t('odds.table'), color: COLOURS.calm }],
    picture: {
      subject: { kind: 'odds', heading: t('odds.table-corner'), names, cells },
      alt: t('odds.table-alt', { fighters: names.join(', '), rows: rows.join(' ') }),
    },
  };
}
