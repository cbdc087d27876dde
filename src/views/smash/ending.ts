import { placeOf, standing } from '../../games/smash/field.js';
import { hasResult, isDecided, type StartedSmash } from '../../games/smash/turns.js';
import { lines } from '../../text/lists.js';
import type { Translator } from '../../text/translator.js';
import { endingRows } from '../ending.js';
import { COLOURS, type Page, type ShownMatch } from '../page.js';
import type { Subject } from '../pictures/subject.js';
import { ratingLines } from '../records/ratings.js';
import { entrantLabels, entrantName, markedName } from './avatars.js';
import { SMASH } from './controls.js';
import { fieldAlt } from './turn.js';

export function endingPage(t: Translator, match: ShownMatch<StartedSmash>): Page {
  const { state } = match;
  const { ground, pumpkins } = state;
  const rows = endingRows(t, SMASH, match);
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
  const [winner] = standing(pumpkins);
  const standings = pumpkins
    .map((pumpkin) => ({ pumpkin, place: placeOf(pumpkin, pumpkins) }))
    .sort((a, b) => a.place - b.place)
    .map(
      ({ pumpkin, place }) =>
        `\`${place}\` ${markedName(t, pumpkin)} · ${t('smash.fate', { why: pumpkin.out?.why ?? 'standing', health: pumpkin.health })}`,
    );
  const embed = {
    title: winner ? t('smash.wins', { name: entrantName(t, winner) }) : t('smash.draw'),
    description: lines(...standings, '', ...ratings),
    color: COLOURS.victory,
  };
  const subject: Subject = {
    kind: 'ending',
    field: { ground, pumpkins },
    names: entrantLabels(t, pumpkins),
    winner: winner ? pumpkins.indexOf(winner) : null,
    words: [t('picture.draw'), t(winner ? 'picture.wins' : 'picture.all-pie')],
  };
  return { embeds: [embed], rows, picture: { subject, alt: fieldAlt(t, state) } };
}
