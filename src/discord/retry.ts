import { CallError } from './call-error.js';

const NETWORK_WAITS_MS = [500, 1000, 2000, 4000, 8000, 15_000];
const LONGEST_NETWORK_WAIT_MS = 30_000;
export const NOT_FOUND_WAITS_MS = [500, 1000, 2000];
/** Few, since Discord bans an address for too many refused calls. They span the life of a token. */
const CLOSED_WAITS_MS = [2000, 5000, 15_000, 60_000, 120_000, 240_000, 420_000];

/** Waits before the next try, or resolves to false to give up. `earlier` counts the failures of the same kind. */
export type Wait = (error: CallError, earlier: number) => boolean | Promise<boolean>;

/** Tries until it works or `wait` gives up. Only a failed call to Discord is tried again. */
export async function retrying<Result>(attempt: () => Promise<Result>, wait: Wait): Promise<Result> {
  for (const kinds: string[] = []; ; ) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      if (!(await wait(error, kinds.filter((kind) => kind === error.kind).length))) throw error;
      kinds.push(error.kind);
    }
  }
}

/** Undefined when another try would be no use. */
export function backOffMs({ kind, waitMs }: CallError, earlier: number): number | undefined {
  switch (kind) {
    case 'network':
      return NETWORK_WAITS_MS[earlier] ?? LONGEST_NETWORK_WAIT_MS;
    case 'rate-limited':
      return waitMs;
    case 'not-found':
      return NOT_FOUND_WAITS_MS[earlier];
    case 'closed':
      return CLOSED_WAITS_MS[earlier];
    default:
      return undefined;
  }
}

/** Does not keep the process alive. */
export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms).unref());
}
