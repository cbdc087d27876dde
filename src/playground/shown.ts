import type { ShownFile, ShownMessage } from './protocol.js';
import { type Attachment, embedded, looseFiles, type Message } from './stand-in/messages.js';
import type { User } from './stand-in/world.js';

export function shownTo(viewer: User, message: Message): ShownMessage {
  const { id, edits, user, command, isPrivate, isLoading, content, components, pinged } = message;
  // Each upload has an address of its own, so a GIF plays again each time that it is sent, as it may in Discord.
  const shown = (file: Attachment): ShownFile => ({ url: `/files/${id}/${file.id}`, alt: file.description ?? '' });
  const embeds = message.embeds.map((embed) => {
    const [image, thumbnail] = [embedded(message, embed.image), embedded(message, embed.thumbnail)];
    return { ...embed, image: image && shown(image), thumbnail: thumbnail && shown(thumbnail) };
  });
  const files = looseFiles(message).map(shown);
  return {
    id,
    edits,
    user: { id: user.id, name: user.name },
    command,
    isPrivate,
    isLoading,
    isPing: pinged.includes(viewer.id),
    content,
    embeds,
    files,
    components,
  };
}
