/** Something that whoever runs the program can fix. Its message is one line that says how, printed with no stack. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).split('\n', 1).join().trim();
}
