import { type Kysely, sql } from 'kysely';

const ROWS_PER_BATCH = 500;

type Json = Record<string, unknown>;

interface OldMatch {
  readonly id: string;
  readonly kind: string;
  readonly guild_id: string | null;
  readonly channel_id: string;
  readonly stage: string;
  readonly state: string;
  readonly messages: string;
}

export async function convertMatches(db: Kysely<unknown>): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined; ) {
    const batch = sql<OldMatch>`select * from matches where id > ${after} order by id limit ${ROWS_PER_BATCH}`;
    const rows: OldMatch[] = (await batch.execute(db)).rows;
    for (const row of rows) await convertMatch(db, row);
    after = rows.at(-1)?.id;
  }
}

/** A row that cannot be read stays as it is, for the bot to set aside. */
async function convertMatch(db: Kysely<unknown>, row: OldMatch): Promise<void> {
  const [state, messages] = [parsed(row.state), parsed(row.messages)];
  if (!state || !messages) return;
  await sql`update matches set
    state = ${JSON.stringify(convertState(row.kind, state))},
    messages = ${JSON.stringify(convertMessages(messages, row.guild_id === null))},
    is_exited = ${Number(state.phase === 'exited')}
    where id = ${row.id}`.execute(db);
}

function parsed(text: string): Json | undefined {
  try {
    const value: unknown = JSON.parse(text, withoutEnglishNames);
    return value instanceof Object ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}

/** The computer and the forgotten are now named in the reader's language. */
function withoutEnglishNames(_key: string, value: Json | null): unknown {
  return value?.id === 'computer' || value?.id === 'forgotten' ? { ...value, name: '' } : value;
}

function convertState(kind: string, { showing, ...old }: Json): Json {
  const state: Json = { ...old, style: showing, phase: old.phase === 'exited' ? 'finished' : old.phase };
  if (kind === 'smash') return convertSmash({ ...state, mode: 'classic', level: 'easy' });
  if ('host' in state) return { picks: [null, null], moves: 0, ...state, isOpen: state.guest === null };
  const bouts = Array.isArray(state.bouts) ? state.bouts.map((bout) => ({ ...bout, random: [] })) : undefined;
  return { ...state, bouts, hasWaited: false };
}

/** Format 1 had only Classic, with no wind, and one shot in the air at most. */
function convertSmash({ moves: _, hasClicked, last, before, ...state }: Json): Json {
  const now = Date.now();
  if ('entrants' in state) return { ...state, invited: [], opener: null, openedAt: now, touchedAt: now };
  const calm = (flight: unknown): unknown => flight && { ...asJson(flight), wind: 0 };
  // It noted neither the damage dealt nor the round in which a pumpkin went out.
  const converted = (pumpkins: unknown): unknown =>
    Array.isArray(pumpkins) &&
    pumpkins.map(asJson).map((pumpkin, seat) => ({
      ...pumpkin,
      dealt: 0,
      did: hasClicked && seat === state.seat ? 'click' : 'nothing',
      lastFlight: calm(pumpkin.lastFlight),
      out: pumpkin.out && { ...asJson(pumpkin.out), round: state.round },
    }));
  const { shot, passed } = asJson(last);
  const landing = asJson(asJson(shot).landing);
  return {
    ...state,
    // A crater is now dug only once its shot has been shown.
    ground: asJson(before).ground ?? state.ground,
    wind: 0,
    pumpkins: converted(state.pumpkins),
    volley: shot ? [{ ...asJson(shot), landing: { ...landing, flight: calm(landing.flight) } }] : [],
    passed: passed === undefined ? [] : [passed],
    before: before && converted(asJson(before).pumpkins),
  };
}

function asJson(value: unknown): Json {
  return value instanceof Object ? { ...value } : {};
}

/** A channel had at most one game of each kind in play, and any number of lobbies, which now yield to it or the oldest. */
export async function convertHolds(db: Kysely<unknown>): Promise<void> {
  const { rows } =
    await sql<OldMatch>`select * from matches where stage in ('playing', 'gathering') order by stage desc, id`.execute(
      db,
    );
  for (const { id, kind, channel_id, state } of rows) {
    const { players } = parsed(state) ?? {};
    const pair: Json[] = Array.isArray(players) && players.length === 2 ? players : [];
    const people = kind === 'series' ? pair.filter(({ isComputer }) => !isComputer) : [];
    const holds = [
      pair.length === 0 ? { name: kind, slot: 0 } : { name: 'two players', slot: Number(kind === 'series') },
      ...people.map((person) => ({ name: `series ${person.id}`, slot: 0 })),
    ];
    for (const { name, slot } of holds)
      await sql`insert into holds values (${`${channel_id} ${name}`}, ${slot}, ${id}) on conflict do nothing`.execute(
        db,
      );
  }
}

/** Format 1 did not note Embed Links, so in a server the channel route waits for the next click to tell. */
function convertMessages({ messages, token }: Json, isDirect: boolean): Json {
  return { messages, token, channelAccess: isDirect ? 'pictures' : 'none', posted: [] };
}
