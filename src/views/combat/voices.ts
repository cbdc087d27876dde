import type { Bout, Fight, Strike } from '../../games/combat/fight.js';
import type { FighterId } from '../../games/combat/roster.js';
import { seededDice, shuffled } from '../../games/dice.js';
import { itemAt } from '../../games/lists.js';
import { remembered } from '../../games/remembered.js';
import { opposite, type Pair } from '../../games/sides.js';
import type { Translator } from '../../text/translator.js';
import type { Corner } from './fighters.js';

/**
 * Gives each attack a line in its fighter's own voice. A catalogue lists a kind's lines one to a row. They are dealt
 * from a shuffled pack, so none comes twice until all have come once, and the seed deals them the same way again.
 */
export function chooseVoices(
  t: Translator,
  { fighters, seed }: Bout,
  { rounds }: Fight,
  corners: Pair<Corner>,
): Map<Strike, string> {
  const dice = seededDice(seed, 'voices');
  const packs = new Map<string, { readonly order: number[]; dealt: number }>();
  const written = new Map<string, string[]>();
  const voiceOf = (strike: Strike): string => {
    const key = keyOf(strike, fighters[strike.attacker]);
    const names = { name: corners[strike.attacker].name, foe: corners[opposite(strike.attacker)].name };
    const choices = remembered(written, `${strike.attacker} ${key}`, () => t(key, names).split('\n'));
    const pack = remembered(packs, key, () => ({ order: shuffled(dice, [...choices.keys()]), dealt: 0 }));
    return itemAt(choices, itemAt(pack.order, pack.dealt++ % choices.length));
  };
  return new Map(rounds.flatMap(({ strikes }) => strikes).map((strike) => [strike, voiceOf(strike)]));
}

function keyOf(
  { defense }: Strike,
  fighter: FighterId,
): `voice.${'charm' | 'glare' | `${FighterId}.${'hit' | 'miss' | 'finish'}`}` {
  if (defense.abilities.includes('charm')) return 'voice.charm';
  if (defense.abilities.includes('glare')) return 'voice.glare';
  const kind = defense.strengthLeft <= 0 ? 'finish' : defense.damage > 0 ? 'hit' : 'miss';
  return `voice.${fighter}.${kind}`;
}
