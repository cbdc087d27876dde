import type { User } from '../../src/playground/stand-in/world.js';
import { alice, bob } from './cast.js';
import type { Table } from './table.js';

/** Each game between two people, so that one scenario can be played against all three. */
export const EACH_GAME = [
  {
    name: 'challenge',
    kind: 'duel',
    begin: (table: Table, players: [User, User] = [alice, bob]) =>
      table.beginChallenge('Harry Potter', 'Harry Potter', players),
    move: (table: Table) => table.send(alice, 'Skip'),
  },
  {
    name: 'series',
    kind: 'series',
    begin: (table: Table, players?: [User, User]) => table.beginSeries(players),
    move: (table: Table) => table.send(alice, 'Alice: pick'),
  },
  {
    name: 'smash',
    kind: 'smash',
    begin: (table: Table, players?: [User, User]) => table.beginSmash(players),
    move: (table: Table) => table.send(table.gunner(), 'Fire'),
  },
];
