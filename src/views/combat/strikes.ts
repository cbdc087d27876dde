import type { Ability, Defense } from '../../games/combat/character.js';
import type { Round, Strike } from '../../games/combat/fight.js';
import { opposite } from '../../games/sides.js';
import { lines } from '../../text/lists.js';
import { decimal } from '../../text/numbers.js';
import type { Translator } from '../../text/translator.js';
import { icon } from '../icons.js';
import type { Corner } from './fighters.js';
import type { Story } from './story.js';

/** A gap parts the two attacks. */
export function tellStrikes(story: Story, round: Round): string {
  return round.strikes.map((strike) => tellStrike(story, strike)).join('\n\n');
}

/** What happened, then the arithmetic as subtext. An ability or the last blow gets a heading. */
function tellStrike({ t, corners, voices }: Story, strike: Strike): string {
  const { attack, defense, reward } = strike;
  const [attacker, defender] = [corners[strike.attacker], corners[opposite(strike.attacker)]];
  const has = (ability: Ability): boolean => defense.abilities.includes(ability);
  const line = voices.get(strike) ?? '';
  return lines(
    has('charm') && `### ${icon('charm')} ${t('strike.charm', { isGlare: attack.isGlare })}`,
    has('glare') && `## ${icon('glare')} ${t('strike.glare')}`,
    `${(has('charm') ? defender : attacker).face} ${defense.sum && defense.damage > 0 ? t('strike.hit', { line, damage: defense.damage }) : line}`,
    `-# ${tellSum(t, strike, attacker)} · ${tellLoss(t, defense, defender)}`,
    has('mob') && `-# ${icon('mob')} ${t('strike.mob', { dice: defense.sum?.roll.faces.length ?? 0 })}`,
    has('hogwarts') &&
      `## ${icon('hogwarts')} ${t('strike.hogwarts')}\n${defender.face} ${t('strike.revived', { name: defender.name, strength: defense.strengthAfter })}`,
    reward && `### ${icon('soul')} ${t('strike.soul', { gain: reward.gain })}`,
    reward &&
      `-# ${t('strike.soul-sum', { damage: defense.damage, name: attacker.name, before: reward.strengthAfter - reward.gain, after: reward.strengthAfter })}`,
    defense.strengthAfter <= 0 && `## ${icon('knockout')} ${t('strike.falls', defender)}`,
  );
}

function tellSum(t: Translator, { attack, defense }: Strike, { name }: Corner): string {
  const values = { attack: attack.roll.faces.join('+'), armor: defense.armor };
  if (!defense.sum)
    return t(defense.abilities.includes('charm') ? 'strike.charm-sum' : 'strike.glare-sum', { ...values, name });
  const { faces } = defense.sum.roll;
  return t('strike.sum', {
    ...values,
    defense: faces.length > 1 ? `(${faces.join('+')})` : faces.join(),
    margin: decimal(t, defense.sum.margin),
  });
}

function tellLoss(t: Translator, { damage, strengthBefore, strengthLeft }: Defense, { name }: Corner): string {
  return damage > 0
    ? `${name} ${strengthBefore} → ${decimal(t, strengthLeft)}`
    : t('strike.unhurt', { name, strength: strengthBefore });
}
