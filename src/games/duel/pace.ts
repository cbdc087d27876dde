export const PACES = ['slow', 'normal', 'instant'] as const;
export type Pace = (typeof PACES)[number];

export const ROUND_STYLES = ['all', 'latest'] as const;
type RoundStyle = (typeof ROUND_STYLES)[number];

/** How a server likes its fights shown. A game keeps the showing that it began with. */
export interface Showing {
  readonly pace: Pace;
  readonly rounds: RoundStyle;
}

export const DEFAULT_SHOWING: Showing = { pace: 'normal', rounds: 'all' };
