export interface Limit {
  readonly name: string;
  readonly calls: number;
  readonly windowMs: number;
  /** Absent from the headers, so that a bot only finds it by hitting it. */
  readonly isHidden?: true;
}

export const LIMITS = {
  token: { name: 'token', calls: 5, windowMs: 2000 },
  followUps: { name: 'follow-ups', calls: 30, windowMs: 60_000, isHidden: true },
  channel: { name: 'channel', calls: 5, windowMs: 5000 },
  global: { name: 'global', calls: 50, windowMs: 1000, isHidden: true },
} as const satisfies Record<string, Limit>;

export interface Verdict {
  readonly headers: Record<string, string>;
  readonly retryAfterMs: number | undefined;
}

export class RateLimits {
  readonly #windows = new Map<string, { closesAt: number; calls: number }>();

  spend(buckets: readonly (readonly [Limit, key: string])[]): Verdict {
    const now = Date.now();
    const headers: Record<string, string> = {};
    for (const [limit, key] of buckets) {
      const id = `${limit.name} ${key}`;
      const open = this.#windows.get(id);
      const window = open && open.closesAt > now ? open : { closesAt: now + limit.windowMs, calls: 0 };
      this.#windows.set(id, window);
      const left = limit.calls - ++window.calls;
      if (!limit.isHidden) {
        headers['x-ratelimit-bucket'] = limit.name;
        headers['x-ratelimit-limit'] = String(limit.calls);
        headers['x-ratelimit-remaining'] = String(Math.max(0, left));
        headers['x-ratelimit-reset-after'] = String((window.closesAt - now) / 1000);
      }
      if (left < 0) return { headers, retryAfterMs: window.closesAt - now };
    }
    return { headers, retryAfterMs: undefined };
  }
}
