#!/usr/bin/env node
export {};

// Nothing is imported before this, since an older Node may fail on any of it.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `This is Node ${process.versions.node}, and the bot needs 20.19 or later. Choose a newer Node, then run npm install again.`,
  );
  process.exit(1);
}

await import('./cli/program.js');
