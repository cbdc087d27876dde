import { html, render } from 'lit';
import type { Setting } from '../protocol.js';
import { addressOf, readAddress, type Viewpoint } from './address.js';
import { channelView, showMessage, showNewest } from './channel.js';
import { ignoreStrayDoubleClicks } from './double-clicks.js';
import { pressByKey } from './keys.js';
import { messageBox } from './message-box.js';
import { modalView } from './modal.js';
import { headerView, sidebarView } from './navigation.js';
import { closeMenusOutside } from './select-menu.js';
import { type Page, Session } from './session.js';
import { refreshTimes } from './time.js';

const setting: Setting = await (await fetch('/setting')).json();
const page: Page = { redraw, showNewest, goTo };
/** Each user keeps the language that was last chosen for them. */
const languages = new Map<string, Viewpoint['language']>();
let session = new Session(setting, readAddress(setting), page);
/** The message that a link leads to, until its channel has arrived. */
let linkedId: string | undefined;

document.title = `${setting.bot.name} playground`;
document.addEventListener('keydown', (event) => pressByKey(session, event));
ignoreStrayDoubleClicks();
document.addEventListener('pointerdown', closeMenusOutside);
setInterval(refreshTimes, 1000);
redraw();
messageBox.offerFocus();

function switchTo(change: Partial<Viewpoint>): void {
  const { user, language } = session.viewpoint;
  languages.set(user.id, language);
  const theirs = change.user && (languages.get(change.user.id) ?? setting.languages[0]);
  const viewpoint = { ...session.viewpoint, language: theirs ?? language, ...change };
  history.replaceState(null, '', addressOf(viewpoint));
  session.close();
  session = new Session(setting, viewpoint, page);
  redraw();
  // Arrow keys step through the languages, so that menu keeps the focus.
  if (!change.language) messageBox.offerFocus();
}

function goTo(channelId: string, messageId?: string): void {
  const channel = setting.channels.find(({ id }) => id === channelId);
  linkedId = messageId;
  if (channel && channel !== session.viewpoint.channel) switchTo({ channel });
  else redraw();
}

function redraw(): void {
  messageBox.attach(session);
  render(
    html`${sidebarView(session, switchTo)}${headerView(session, switchTo)}${channelView(session)}${messageBox}${modalView(session)}`,
    document.body,
  );
  if (linkedId === undefined || !session.messages) return;
  const isFound = showMessage(linkedId);
  linkedId = undefined;
  if (!isFound) session.showError('That message is gone.');
}
