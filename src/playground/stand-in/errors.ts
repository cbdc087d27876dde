const ERRORS = {
  0: [401, '401: Unauthorized'],
  10003: [404, 'Unknown Channel'],
  10008: [404, 'Unknown Message'],
  10014: [404, 'Unknown Emoji'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  30008: [400, 'Maximum number of emojis reached'],
  40005: [413, 'Request entity too large'],
  40060: [400, 'Interaction has already been acknowledged.'],
  40094: [400, 'This interaction has hit the maximum number of follow up messages'],
  50001: [403, 'Missing Access'],
  50006: [400, 'Cannot send an empty message'],
  50013: [403, 'Missing Permissions'],
  50027: [401, 'Invalid Webhook Token'],
  50035: [400, 'Invalid Form Body'],
  50083: [400, 'Thread is archived'],
  50240: [400, 'You cannot remove this app’s Entry Point command in a bulk update operation.'],
  160005: [403, 'Thread is locked'],
  50109: [400, 'The request body contains invalid JSON.'],
} as const;

export type ErrorCode = keyof typeof ERRORS;

export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly status: number;

  constructor(code: ErrorCode, detail?: string) {
    const [status, message] = ERRORS[code];
    super(detail ? `${message}: ${detail}` : message);
    this.code = code;
    this.status = status;
  }

  /** True if no correct bot would ever be told this. */
  get isBotsFault(): boolean {
    return [40005, 50006, 50035, 50109].includes(this.code);
  }
}
