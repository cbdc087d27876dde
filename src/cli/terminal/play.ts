import { createInterface } from 'node:readline';
import { boutOf, type Choice } from '../../games/combat/names.js';
import { FIGHTER_IDS } from '../../games/combat/roster.js';
import { freshSeed } from '../../matches/fresh-seed.js';
import { abilityLine, fighterName, statLines } from '../../views/combat/fighters.js';
import { readFighters } from '../../views/combat/vocabulary.js';
import { fightText } from './duel.js';
import { t } from './english.js';
import { print, styled } from './output.js';

/** Resolves to undefined at the end of the input. */
type Ask = <Answer>(
  question: string,
  read: (line: string) => Answer | undefined,
  hint: string,
) => Promise<Answer | undefined>;

const FIGHTER_HINT = `Type a number from 1 to ${FIGHTER_IDS.length}, or a name.`;
const ENDINGS = new Map([
  ['1', 'again'],
  ['play again', 'again'],
  ['2', 'exit'],
  ['exit', 'exit'],
]);

export async function runPlay(): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const lines = terminal[Symbol.asyncIterator]();
  const ask: Ask = async (question, read, hint) => {
    for (;;) {
      terminal.setPrompt(question);
      process.stdout.write(question);
      const line = await lines.next();
      if (!process.stdin.isTTY || line.done) await print('');
      if (line.done) return undefined;
      const answer = read(line.value.trim().toLowerCase().replace(/[.)]$/, ''));
      if (answer !== undefined) return answer;
      await print(hint);
    }
  };
  while (await playOnce(ask));
  terminal.close();
}

/** True to play again. */
async function playOnce(ask: Ask): Promise<boolean> {
  const roster = FIGHTER_IDS.map(
    (id, index) =>
      `${index + 1}. **${fighterName(t, id)}**: ${t(`fighter.${id}.who`)}\n   ${statLines(t, id).join(' · ')}\n   ${abilityLine(t, id)}`,
  );
  await print(styled(`${roster.join('\n')}\n`));
  const first = await ask('First fighter: ', readFighter, FIGHTER_HINT);
  const second = first && (await ask('Second fighter: ', readFighter, FIGHTER_HINT));
  if (!first || !second) return false;
  await print(`\n${fightText(boutOf([first, second], freshSeed()))}\n1. Play again\n2. Exit`);
  return (await ask('Your choice: ', (line) => ENDINGS.get(line), 'Type 1 to play again, or 2 to exit.')) === 'again';
}

function readFighter(line: string): Choice | undefined {
  if (/^\d+$/.test(line)) return FIGHTER_IDS[Number(line) - 1];
  const choices = readFighters(line);
  return Array.isArray(choices) && choices.length === 1 ? choices[0] : undefined;
}
