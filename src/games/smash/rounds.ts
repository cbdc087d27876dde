import { seededDice } from '../dice.js';
import { sum } from '../numbers.js';
import { computerAngle } from './computer.js';
import { hurt, type Out, type Pumpkin } from './field.js';
import { withTieBroken } from './places.js';
import { damageTo, groundAfter, type Shot, traceShot } from './shots.js';
import { awaited, gunner, isDecided, onTurn, type StartedSmash } from './turns.js';
import { nextWind } from './wind.js';

export const IDLE_TURNS_TO_GO_OUT = 3;
/** So that every game ends: from this round on, every pumpkin loses health as each round closes. */
export const ROT = { fromRound: 15, damage: 10 } as const;

/** Once everyone on turn has fired, or the clock has run out. */
export function endTurn(aiming: StartedSmash): StartedSmash {
  const state = countIdlers(aiming);
  const { pumpkins, seed, turn } = state;
  const guns = isDecided(state) ? [] : onTurn(state);
  const dice = seededDice(seed, `aim ${turn}`);
  const fires = ({ player, did }: Pumpkin): boolean =>
    player.isComputer === true || did === 'fire' || (did === 'aim' && state.mode === 'storm');
  const volley = guns.filter(fires).map((pumpkin) => {
    const seat = pumpkins.indexOf(pumpkin);
    return traceShot(state, seat, pumpkin.player.isComputer ? computerAngle(state, seat, dice) : pumpkin.angle);
  });
  const passed = guns.filter((pumpkin) => !fires(pumpkin)).map((pumpkin) => pumpkins.indexOf(pumpkin));
  return volley.length > 0 ? launch({ ...state, volley, passed }) : nextTurn({ ...state, volley, passed });
}

export function nextTurn(ended: StartedSmash): StartedSmash {
  let state = landed(ended);
  if (!isDecided(state)) state = state.mode === 'storm' ? closeRound(state) : passGun(state);
  if (isDecided(state)) return { ...state, phase: 'finished', round: ended.round };
  const pumpkins = state.pumpkins.map((pumpkin): Pumpkin => ({ ...pumpkin, did: 'nothing' }));
  return { ...state, phase: 'aiming', pumpkins, turn: state.turn + 1 };
}

export function landed(state: StartedSmash): StartedSmash {
  return state.before ? { ...state, ground: groundAfter(state.ground, state.volley), before: null } : state;
}

export function putOut(
  state: StartedSmash,
  isLeaving: (pumpkin: Pumpkin) => boolean,
  why: 'idle' | 'left',
): StartedSmash {
  const { pumpkins, round } = state;
  return { ...state, pumpkins: hurt(pumpkins, (pumpkin) => (isLeaving(pumpkin) ? pumpkin.health : 0), { why, round }) };
}

function countIdlers(state: StartedSmash): StartedSmash {
  const idlers = awaited(state).filter(({ did }) => did === 'nothing');
  const pumpkins = state.pumpkins.map((pumpkin) =>
    idlers.includes(pumpkin) ? { ...pumpkin, idleTurns: pumpkin.idleTurns + 1 } : pumpkin,
  );
  return putOut({ ...state, pumpkins }, ({ idleTurns }) => idleTurns >= IDLE_TURNS_TO_GO_OUT, 'idle');
}

function launch(state: StartedSmash): StartedSmash {
  const shotOf = (seat: number): Shot | undefined => state.volley.find((shot) => shot.seat === seat);
  const before = state.pumpkins.map((pumpkin, seat) => ({
    ...pumpkin,
    angle: shotOf(seat)?.landing.flight.angle ?? pumpkin.angle,
  }));
  const pumpkins = before.map((pumpkin, seat) => {
    const shot = shotOf(seat);
    if (!shot) return pumpkin;
    const dealt = pumpkin.dealt + sum(shot.damage.with(seat, 0));
    return { ...pumpkin, dealt, shots: pumpkin.shots + 1, lastFlight: shot.landing.flight };
  });
  return harm({ ...state, phase: 'flying', pumpkins, before }, (seat) => damageTo(seat, state.volley), 'smashed');
}

function passGun(from: StartedSmash): StartedSmash {
  let state = from;
  do {
    state = { ...state, seat: (state.seat + 1) % state.pumpkins.length };
    if (state.seat === state.firstSeat) state = closeRound(state);
  } while (gunner(state).out && !isDecided(state));
  return state;
}

function closeRound(state: StartedSmash): StartedSmash {
  const { round, seed, mode } = state;
  const wind = mode === 'storm' ? nextWind(seededDice(seed, `wind ${round}`), state.wind) : 0;
  return { ...(round < ROT.fromRound ? state : harm(state, () => ROT.damage, 'rotted')), round: round + 1, wind };
}

function harm(state: StartedSmash, damageAt: (seat: number) => number, why: Out['why']): StartedSmash {
  const pumpkins = hurt(state.pumpkins, (_, seat) => damageAt(seat), { why, round: state.round });
  return { ...state, pumpkins: state.mode === 'storm' ? withTieBroken(pumpkins) : pumpkins };
}
