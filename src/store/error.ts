/** The database failed: it is locked, full, damaged or out of reach. Any other error in a query is a bug. */
export class StoreError extends Error {
  /** The driver's own, such as `SQLITE_FULL`. */
  readonly code: string | undefined;

  constructor(cause: unknown) {
    // Node reports a refused connection as one error for each address that it tried.
    const error: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
    super(error instanceof Error ? error.message : String(error), { cause });
    this.name = 'StoreError';
    this.code = error instanceof Error && 'code' in error ? String(error.code) : undefined;
  }
}
