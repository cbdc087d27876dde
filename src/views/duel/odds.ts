import { oddsOf } from '../../games/duel/odds.js';
import { FIGHTER_IDS, type FighterId, fighterName } from '../../games/duel/roster.js';
import { type Pair, SIDES } from '../../games/lists.js';
import { COLOURS, type Page } from '../page.js';
import { lines, percent } from '../text.js';
import { cornersOf } from './lore.js';

export function pairingOddsPage(fighters: Pair<FighterId>): Page {
  const corners = cornersOf(fighters);
  const sides = SIDES.map((side) => {
    const { chance, strikingFirst, strikingSecond } = oddsOf(side === 0 ? fighters : [fighters[1], fighters[0]]);
    return lines(
      `${corners[side].mark} ${corners[side].name}: **${percent(chance, 2)}** to win`,
      `${percent(strikingFirst, 2)} striking first, ${percent(strikingSecond, 2)} second`,
    );
  });
  const { strikingFirst, strikingSecond, rounds } = oddsOf(fighters);
  const edge = (strikingFirst - strikingSecond) * 100;
  const description = lines(
    sides.join('\n\n'),
    `\nStriking first adds **${edge < 0.01 ? 'under 0.01' : edge.toFixed(2)}** percentage points.`,
    `A fight lasts **${rounds.toFixed(1)}** rounds on average.`,
  );
  return { embeds: [{ title: `Odds: ${corners[0].name} vs ${corners[1].name}`, description, color: COLOURS.calm }] };
}

export function fighterOddsPage(fighter: FighterId): Page {
  const rows = FIGHTER_IDS.map(
    (opponent) => `**${percent(oddsOf([fighter, opponent]).chance, 1)}** against ${fighterName(opponent)}`,
  );
  return {
    embeds: [{ title: `Odds: ${fighterName(fighter)} to win`, description: lines(...rows), color: COLOURS.calm }],
  };
}

export function oddsTablePage(): Page {
  const chances = FIGHTER_IDS.map((row) => FIGHTER_IDS.map((column) => oddsOf([row, column]).chance));
  const rows = FIGHTER_IDS.map(
    (row, index) => `${fighterName(row)}: ${chances[index]?.map((chance) => percent(chance)).join(', ')}.`,
  );
  const alt = `Heat map of each fighter’s chance to beat, in order, ${FIGHTER_IDS.map(fighterName).join(', ')}. ${rows.join(' ')}`;
  const description = 'Each row’s exact chance to beat each column. For one pairing, try `/odds vampire medusa`.';
  return {
    embeds: [{ title: 'Who beats whom', description, color: COLOURS.calm }],
    picture: { subject: { kind: 'odds', chances }, slot: 'image', alt },
  };
}
