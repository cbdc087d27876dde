import type { Landing } from '../../games/smash/ballistics.js';

/** Of a shell that left the field. */
export function edgeLeftBy({ at }: Landing): 'left' | 'right' {
  return at.x <= 0 ? 'left' : 'right';
}

/** The target that a shell came down nearest to, and on which side of it. */
export function nearestMiss<Target extends { readonly x: number }>(
  { at }: Landing,
  targets: readonly Target[],
): { target: Target; side: 'left' | 'right' } | undefined {
  const [target] = targets.toSorted((a, b) => Math.abs(a.x - at.x) - Math.abs(b.x - at.x));
  return target && { target, side: at.x < target.x ? 'left' : 'right' };
}
