import { HELP } from '../src/views/help.js';
import type { Command } from './command.js';

export const helpCommand: Command = {
  data: { name: 'help', description: 'The commands, the rules in brief, and what is stored' },

  run: ({ reply }) => reply.privately(HELP),
};
