import { readArt } from '../../src/discord/emoji.js';
import type { StandIn } from '../../src/playground/stand-in/stand-in.js';

const ART = readArt().map(({ hashedName, png }) => ({
  name: hashedName,
  image: `data:image/png;base64,${png.toString('base64')}`,
}));

/** As any start but the first finds them. */
export function addEmoji(discord: StandIn) {
  for (const emoji of ART) discord.emojis.create(emoji);
}
