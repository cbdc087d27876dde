import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../games/lists.js';
import type { Match } from '../matches/match.js';
import { animated, type Frame, type Page, withoutExtra } from '../views/page.js';
import { CallError } from './call-error.js';
import type { MessageList } from './message-list.js';
import type { PageSender } from './page-sender.js';
import { notifying, type Payload, payloadOf, privateIf } from './payload.js';
import type { Reply } from './reply.js';

const PLACEHOLDER: Page = { content: '🎲' };

/** The interaction behind a change. With it, a handler hands over the duty to answer, except for a `follow-up`. */
export type PendingInteraction =
  /** A click on one of the match's messages. */
  | { readonly kind: 'click'; readonly reply: Reply }
  /** The match is to be shown in a new message: the answer itself, or a follow-up once someone else has answered. */
  | { readonly kind: 'post' | 'follow-up'; readonly reply: Reply; readonly pinged?: readonly string[] | undefined };

/** Brings a match's messages in line with its pages, and answers the interactions that are waiting for them. */
export class MessageSync {
  readonly #list: MessageList;
  readonly #sender: PageSender;
  readonly #flushList: () => Promise<void>;
  /** By message, the page that it is known to show. */
  #sent: (Page | undefined)[] = [];
  #toAnswer: PendingInteraction[] = [];
  #acknowledging: Promise<unknown> | undefined;
  /** Settles once an older copy that was clicked has become the match's message. */
  #adoptingCopy: Promise<unknown> | undefined;
  /** While the match is between its old messages and a new one. */
  #replacement: { readonly pinged: readonly string[]; readonly deleteOld: () => void } | undefined;
  #mustResend = false;
  /** Whether the last message has its extra picture, after which only its controls change. */
  #hasExtra = false;

  /** `flushList` settles once the list is stored. */
  constructor(list: MessageList, sender: PageSender, flushList: () => Promise<void>) {
    this.#list = list;
    this.#sender = sender;
    this.#flushList = flushList;
  }

  /** `isBusy` if a sync is under way: edits through two tokens can overtake each other. */
  take(pending: PendingInteraction, { isBusy, mayBeGone }: { isBusy: boolean; mayBeGone: boolean }): void {
    const { kind, reply } = pending;
    if (kind !== 'click' || (!isBusy && this.#indexOf(reply) >= 0)) this.#toAnswer.push(pending);
    else this.#acknowledge(reply, mayBeGone);
    // A select stays on its choice until its message is sent again, even if nothing changed.
    if (reply.interaction.isStringSelectMenu()) this.resend();
  }

  get owesAnswer(): boolean {
    return this.#toAnswer.length > 0;
  }

  resend(): void {
    this.#mustResend = true;
  }

  /** Takes over the messages of another process, if it has made newer ones. */
  follow(stored: string): boolean {
    const isNewer = this.#list.follow(stored);
    if (isNewer) this.#sent = [];
    return isNewer;
  }

  /** One try. Throws at the first call that fails. */
  async sync({ pages: whole, repost }: Frame, match: Match, isAnimated: boolean): Promise<void> {
    const wanted = whole.map(withoutExtra);
    const last = itemAt(whole, -1);
    if (this.#adoptingCopy) await this.#adoptingCopy;
    for (const pending of this.#toAnswer.splice(0)) {
      if (pending.kind === 'click')
        await this.#answerClick(pending.reply, this.#fitted(wanted), last.picture?.isExtra === true);
      else await this.#postAsAnswer(pending, itemAt(wanted, 0), match);
    }
    if (repost && this.#list.markPosted(repost.id)) await this.#postAsFollowUp(itemAt(wanted, 0), repost.pinged, match);
    await this.#addMessages(wanted, match);
    const pages = this.#fitted(wanted);
    for (const [index, page] of pages.entries()) {
      if (!this.#list.isSealed(index))
        await this.#update(index, page, match, { isAnimated, isLast: index === pages.length - 1 });
    }
    // The old messages go only once the new one is stored and filled.
    const deleteOld = this.#replacement?.deleteOld;
    this.#replacement = undefined;
    if (deleteOld) await this.#flushList().then(deleteOld);
    if (last.picture?.isExtra && !this.#hasExtra) await this.#addExtra(pages.length - 1, last, match);
  }

  #fitted(pages: readonly Page[]): readonly Page[] {
    return this.#list.isFull ? [...pages.slice(0, -1).slice(0, this.#list.length - 1), itemAt(pages, -1)] : pages;
  }

  async #update(
    index: number,
    page: Page,
    match: Match,
    { isAnimated, isLast }: { isAnimated: boolean; isLast: boolean },
  ): Promise<void> {
    const isSent = isDeepStrictEqual(this.#sent[index], page);
    if (!isSent && !(isLast && this.#hasExtra))
      await this.#edit(index, page, isAnimated ? animated(page) : page, match);
    else if (!isSent || (isLast && this.#mustResend)) await this.#resendControls(index, page, match);
    if (!isLast) this.#list.seal(index);
  }

  async #addExtra(index: number, page: Page, match: Match): Promise<void> {
    if (!this.#list.takesPictures(index)) return;
    this.#hasExtra = await this.#sender.sendIfDrawn(page, (payload) => this.#list.edit(index, payload, match));
  }

  async #answerClick(reply: Reply, pages: readonly Page[], wantsExtra: boolean): Promise<void> {
    const index = this.#indexOf(reply);
    const page = pages[index];
    this.#hasExtra ||= wantsExtra && index === pages.length - 1 && Boolean(reply.clickedMessage?.embeds.at(-1)?.image);
    // An answer cannot wait for a picture, and Discord may keep or drop the old one.
    if (!page || page.picture || showsPicture(reply) || this.#hasExtra) return this.#acknowledge(reply, false);
    const isShown = await reply.update(page);
    if (isShown) this.#list.adopt(index, reply.clickedMessage?.id, reply.interaction);
    this.#sent[index] = isShown ? page : undefined;
    this.#mustResend = false;
  }

  /** If the match's own message may be gone, an older copy that has been clicked takes its place. */
  #acknowledge(reply: Reply, mayBeGone: boolean): void {
    this.#acknowledging = reply.acknowledge().then((isOurs) => {
      const known = this.#indexOf(reply);
      if (!isOurs || (known < 0 && !mayBeGone)) return;
      const index = known < 0 ? Math.max(0, this.#list.length - 1) : known;
      if (known < 0) [this.#sent[index], this.#hasExtra] = [undefined, false];
      this.#list.adopt(index, reply.clickedMessage?.id, reply.interaction);
    });
    if (mayBeGone && this.#indexOf(reply) < 0) this.#adoptingCopy = this.#acknowledging;
  }

  async #postAsAnswer(
    { kind, reply, pinged = [] }: PendingInteraction & { kind: 'post' | 'follow-up' },
    page: Page,
    match: Match,
  ): Promise<void> {
    if (kind === 'follow-up') await reply.answered;
    const posted = await reply.post(page, pinged, match.isPrivate);
    const isFirstMessage = !this.#list.hasMessageId;
    // A match that is already on screen stays where it is if the new message may not exist, or others cannot see it.
    if (posted && (!posted.id || reply.wasMadePrivate) && !isFirstMessage) return;
    this.#replacement = { pinged, deleteOld: this.#list.vacate(reply.interaction) };
    // A mention that was not to notify is allowed by the next edit, and then shows as a name.
    const isFinal = posted?.isComplete && (page.mentions ?? []).every((id) => pinged.includes(id));
    this.#sent = isFinal ? [page] : [];
    this.#hasExtra = false;
    if (posted) this.#list.adopt(0, posted.id, reply.interaction);
    if (isFirstMessage && posted) this.#replacement = undefined;
  }

  /** Tried once. If Discord takes no follow-up just now, the match stays where it is. */
  async #postAsFollowUp(page: Page, pinged: readonly string[], { isPrivate }: Match): Promise<void> {
    if (isPrivate || this.#replacement) return;
    await this.#acknowledging;
    try {
      this.#replacement = { pinged, deleteOld: await this.#list.replace(placeholderFor(page, pinged, false)) };
      this.#sent = [];
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
    }
  }

  /** Messages come before edits: the old one keeps its buttons until a new one exists to take them. */
  async #addMessages(pages: readonly Page[], { isPrivate }: Match): Promise<void> {
    while (this.#list.length < pages.length && !this.#list.isFull) {
      const pinged = this.#list.length === 0 ? (this.#replacement?.pinged ?? []) : [];
      await this.#list.append(placeholderFor(itemAt(pages, 0), pinged, isPrivate));
      // Its id is stored before any round goes into it, so that a restart never posts those rounds again.
      await this.#flushList();
    }
  }

  async #edit(index: number, page: Page, withAnimation: Page, match: Match): Promise<void> {
    if (!this.#list.hasLiveToken(index)) await this.#acknowledging;
    this.#sent[index] = undefined;
    this.#mustResend = false;
    const allowed = this.#list.takesPictures(index) ? withAnimation : { ...page, picture: undefined };
    await this.#sender.send(allowed, (payload) => this.#list.edit(index, payload, match));
    this.#sent[index] = page;
  }

  async #resendControls(index: number, page: Page, match: Match): Promise<void> {
    if (!this.#list.hasLiveToken(index)) await this.#acknowledging;
    this.#mustResend = false;
    try {
      await this.#sender.sendControls(page, (payload) => this.#list.edit(index, payload, match));
      this.#sent[index] = page;
    } catch (error) {
      this.#mustResend = true;
      throw error;
    }
  }

  #indexOf({ clickedMessage }: Reply): number {
    return clickedMessage ? this.#list.indexOf(clickedMessage.id) : -1;
  }
}

/** A follow-up can land twice, so it carries no more than a ping needs. Only a new message notifies. */
function placeholderFor({ content, mentions = [] }: Page, wanted: readonly string[], isPrivate: boolean): Payload {
  // The game may have moved on, to a page that no longer calls them.
  const pinged = wanted.filter((id) => mentions.includes(id));
  return privateIf(isPrivate, notifying(payloadOf(pinged.length > 0 ? { content } : PLACEHOLDER), pinged));
}

function showsPicture({ clickedMessage }: Reply): boolean {
  return clickedMessage?.embeds.some(({ image, thumbnail }) => image ?? thumbnail) ?? false;
}
