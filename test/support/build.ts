import { execSync } from 'node:child_process';

/** The picture worker, and every test of a whole process, run the compiled code. */
export function setup() {
  execSync('npm run --silent build', { stdio: 'inherit' });
}
