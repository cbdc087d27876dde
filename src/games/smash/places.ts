import { type Pumpkin, standing } from './field.js';

export function healthiest(pumpkins: readonly Pumpkin[]): Pumpkin[] {
  return pumpkins.filter(({ health }) => pumpkins.every((other) => other.health <= health));
}

/** Who wears a crown. Nobody does while most are level at the top. */
export function leadersOf(pumpkins: readonly Pumpkin[]): Pumpkin[] {
  const left = standing(pumpkins);
  const leaders = healthiest(left);
  return leaders.length <= Math.max(1, left.length / 2) ? leaders : [];
}

/** 1 for the last one standing, or for all of the last ones if they fell together. */
export function placeOf(pumpkin: Pumpkin, pumpkins: readonly Pumpkin[]): number {
  const lasted = ({ out }: Pumpkin): number => out?.order ?? pumpkins.length;
  return 1 + pumpkins.filter((other) => lasted(other) > lasted(pumpkin)).length;
}

/** Who has this place alone. */
export function onlyOneIn(place: number, pumpkins: readonly Pumpkin[]): Pumpkin | undefined {
  const [one, other] = pumpkins.filter((pumpkin) => placeOf(pumpkin, pumpkins) === place);
  return other ? undefined : one;
}

/** If the last pumpkins fell together, each is taken to have outlasted those that it was ahead of. */
export function withTieBroken(pumpkins: readonly Pumpkin[]): Pumpkin[] {
  const last = pumpkins.filter((pumpkin) => placeOf(pumpkin, pumpkins) === 1);
  return pumpkins.map((pumpkin) => {
    if (!pumpkin.out || !last.includes(pumpkin)) return pumpkin;
    const order = pumpkin.out.order + last.filter((other) => isAhead(pumpkin, other)).length;
    return { ...pumpkin, out: { ...pumpkin.out, order } };
  });
}

function isAhead(one: Pumpkin, other: Pumpkin): boolean {
  return one.health === other.health ? one.dealt > other.dealt : one.health > other.health;
}
