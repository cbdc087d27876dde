import { ENGLISH, translatorFor } from '../../text/translator.js';

/** The terminal tells fights with the bot's own sentences, always in English. */
export const t = translatorFor(ENGLISH);
