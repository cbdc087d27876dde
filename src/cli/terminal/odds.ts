import { fight } from '../../games/combat/fight.js';
import { oddsOf, PAIRINGS } from '../../games/combat/odds.js';
import { FIGHTER_IDS, type FighterId, makeFighter } from '../../games/combat/roster.js';
import { seededDice } from '../../games/dice.js';
import { freshSeed } from '../../matches/fresh-seed.js';
import { percent } from '../../text/numbers.js';
import { fighterName } from '../../views/combat/fighters.js';
import { t } from './english.js';
import { print, table } from './output.js';

const FIGHTS_PER_PROGRESS = 20_000;

export async function runOdds({ json }: { json?: boolean }): Promise<void> {
  const byFighter = <Value>(value: (id: FighterId) => Value): Record<string, Value> =>
    Object.fromEntries(FIGHTER_IDS.map((id) => [id, value(id)]));
  if (json) return print(JSON.stringify(byFighter((row) => byFighter((column) => oddsOf([row, column]).chance))));
  const rows = FIGHTER_IDS.map((row) => [
    fighterName(t, row),
    ...FIGHTER_IDS.map((column) => percent(t, oddsOf([row, column]).chance, 2)),
  ]);
  await print(
    `Each row's exact chance to beat each column, coin flip included.\n\n${table([['', ...FIGHTER_IDS.map((id) => fighterName(t, id))], ...rows])}`,
  );
}

export async function runSimulate({ fights }: { fights: number }): Promise<void> {
  const dice = seededDice(freshSeed(), 'simulate');
  const rows = PAIRINGS.map(([left, right], index) => {
    let wins = 0;
    let rounds = 0;
    for (let done = 1; done <= fights; done++) {
      const played = fight([makeFighter(left), makeFighter(right)], dice);
      if (played.winner === 0) wins++;
      rounds += played.rounds.length;
      if ((index * fights + done) % FIGHTS_PER_PROGRESS === 0)
        showProgress(`Simulating: ${percent(t, (index + done / fights) / PAIRINGS.length)}`);
    }
    const exact = oddsOf([left, right]);
    const pairing = `${fighterName(t, left)} vs ${fighterName(t, right)}`;
    return [
      pairing,
      percent(t, wins / fights, 2),
      percent(t, exact.chance, 2),
      (rounds / fights).toFixed(1),
      exact.rounds.toFixed(1),
    ];
  });
  showProgress('');
  await print(
    `${fights} fights a pairing. Wins are the first fighter's.\n\n${table([['Pairing', 'Wins', 'Exact', 'Rounds', 'Exact'], ...rows])}`,
  );
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
}
