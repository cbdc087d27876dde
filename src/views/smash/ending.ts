import { onlyOneIn, placeOf } from '../../games/smash/places.js';
import { damageTo } from '../../games/smash/shots.js';
import { hasResult, isDecided, type StartedSmash } from '../../games/smash/turns.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { button } from '../components.js';
import { endingRows } from '../ending.js';
import { COLOURS, type Page, type ShownMatch } from '../page.js';
import type { Subject } from '../pictures/subject.js';
import { ratingLines } from '../records/ratings.js';
import { entrantName, markedName } from './avatars.js';
import { SMASH } from './controls.js';
import { volleyLines } from './news.js';
import { fieldAlt, sceneOf } from './scene.js';

export function endingPage(t: Translator, match: ShownMatch<StartedSmash>): Page {
  const { state } = match;
  const { pumpkins } = state;
  const offersStorm = state.mode === 'classic' && isDecided(state) && !match.isExited;
  const storm = button(t('button.try-storm'), SMASH.storm({ match: match.id }), 'plain', match.sequelId !== null);
  const rows = endingRows(t, SMASH, match, offersStorm ? [storm] : []);
  const ratings = ratingLines(
    t,
    pumpkins.map(({ player }) => player),
    match.scoring,
  );
  if (!isDecided(state)) {
    const why = t('smash.stopped', { isCutShort: state.isCutShort === true, hasResult: hasResult(state) });
    const description = lines(why, ...(hasResult(state) ? ratings : []));
    return { embeds: [{ title: t('smash.title'), description, color: COLOURS.ended }], rows };
  }
  const winner = onlyOneIn(1, pumpkins);
  const standings = pumpkins
    .map((pumpkin) => ({ pumpkin, place: placeOf(pumpkin, pumpkins) }))
    .sort((a, b) => a.place - b.place)
    .map(
      ({ pumpkin, place }) =>
        `\`${place}\` ${markedName(t, pumpkin)} · ${t('smash.fate', { why: pumpkin.out?.why ?? 'standing', health: pumpkin.health })}`,
    );
  const embed = {
    title: winner ? t('smash.wins', { name: entrantName(t, winner) }) : t('smash.draw'),
    description: lines(
      ...howItEnded(t, state),
      ...standings,
      '',
      ...ratings,
      offersStorm && `-# ${t('smash.try-storm')}`,
    ),
    color: COLOURS.victory,
  };
  const subject: Subject = {
    kind: 'ending',
    scene: { ...sceneOf(t, state), trails: [], wind: undefined },
    winner: winner ? pumpkins.indexOf(winner) : null,
    words: [t('picture.draw'), t(winner ? 'picture.wins' : 'picture.all-pie')],
  };
  return { embeds: [embed], rows, picture: { subject, alt: fieldAlt(t, pumpkins) } };
}

function howItEnded(t: Translator, state: StartedSmash): string[] {
  const { pumpkins, volley } = state;
  const winner = onlyOneIn(1, pumpkins);
  const wasFatal = pumpkins.some(({ out }, seat) => out?.why === 'smashed' && damageTo(seat, volley) > 0);
  const told = state.isPlayedOut ? [t('smash.played-out')] : wasFatal ? volleyLines(t, state) : [];
  if (!winner?.out) return told;
  const isByHealth = pumpkins.every((other) => placeOf(other, pumpkins) !== 2 || other.health < winner.health);
  return [...told, t(isByHealth ? 'storm.won-by-health' : 'storm.won-by-damage', { name: entrantName(t, winner) })];
}
