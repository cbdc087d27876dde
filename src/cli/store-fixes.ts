import { HASH_HINT } from './settings.js';

/** The first pattern that fits an error's code and message gives its fix. */
const FIXES: readonly (readonly [RegExp, string])[] = [
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    'The store is damaged. Put a backup in its place, or move it away to start with no records.',
  ],
  [/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT|EFBIG|53100)/, 'Its disk is full or failing. Free some space.'],
  [/^SQLITE_BUSY/, 'Another program has it locked. Close that one.'],
  [
    /NODE_MODULE_VERSION|bindings file|invalid ELF/,
    'SQLite’s driver is not built for this Node. Run: npm rebuild better-sqlite3',
  ],
  [
    /no encryption|SSL off|(SSL|TLS)\S*( connection)? (is )?required|connection is insecure/i,
    'The server demands TLS. Add ?sslmode=verify-full to DATABASE_URL.',
  ],
  [
    /^\w*(SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER))/,
    'The server has its own certificate. Save its CA file, and add &sslrootcert=/path/to/ca.pem to DATABASE_URL.',
  ],
  [/^ERR_TLS_CERT_ALTNAME_INVALID/, 'In DATABASE_URL, use the host name that is on the server’s certificate.'],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)/, 'Renew the server’s certificate, or correct this machine’s clock.'],
  [/does not support SSL/, 'The server has no TLS. Turn it on there, or take sslmode out of DATABASE_URL.'],
  [/^28P01|^28000|password/, 'Check the user and password in DATABASE_URL.'],
  [/^3D000/, 'Create that database, or correct its name in DATABASE_URL.'],
  [/^42501/, 'Make that user the owner of the database.'],
  [/^(ENOTFOUND|EAI_AGAIN)/, `Check the host in DATABASE_URL. ${HASH_HINT}`],
];

export function fixFor(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return FIXES.find(([pattern]) => pattern.test(`${'code' in error ? error.code : ''} ${error.message}`))?.[1];
}
