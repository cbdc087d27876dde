import type { User } from '../../src/playground/stand-in/world.js';
import { alice, bob } from './cast.js';
import type { Table } from './table.js';

const SMASH = { command: 'smash', kind: 'smash' };

/** Each game between two people, so that one scenario can be played against them all. */
export const EACH_GAME = [
  {
    name: 'challenge',
    command: 'challenge',
    kind: 'duel',
    begin: (table: Table, players: [User, User] = [alice, bob]) =>
      table.beginChallenge('Harry Potter', 'Harry Potter', players),
    move: (table: Table) => table.send(alice, 'Skip'),
  },
  {
    name: 'series',
    command: 'series',
    kind: 'series',
    clockSeconds: 60,
    begin: (table: Table, players?: [User, User]) => table.beginSeries(players),
    move: (table: Table) => table.send(alice, 'Alice: pick'),
  },
  {
    name: 'smash',
    ...SMASH,
    clockSeconds: 10,
    begin: (table: Table, players?: [User, User]) => table.beginSmash(players),
    move: (table: Table) => table.send(table.gunner(), 'Fire'),
  },
  {
    name: 'storm',
    ...SMASH,
    clockSeconds: 20,
    begin: (table: Table, players?: [User, User]) => table.beginStorm(players),
    move: (table: Table) => table.send(alice, 'Fire'),
  },
];
