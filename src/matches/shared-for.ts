/** Wraps a costly check, so that calls within `ms` of its start share its answer. */
export function sharedFor<Result>(ms: number, check: () => Promise<Result>): () => Promise<Result> {
  let last: { readonly at: number; readonly result: Promise<Result> } | undefined;
  return () => {
    const now = performance.now();
    if (!last || now - last.at >= ms) last = { at: now, result: check() };
    return last.result;
  };
}
