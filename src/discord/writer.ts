import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../games/lists.js';
import type { Ledger } from '../matches/ledger.js';
import type { Delivery, Match } from '../matches/match.js';
import type { Frame, Page, Timing } from '../views/page.js';
import { failureOf, pause, retryDelay, Unreachable } from './failure.js';
import { type Outlet, sendPage } from './outlet.js';
import type { Reply } from './reply.js';
import { Scene } from './scene.js';
import { Screen } from './screen.js';

/** The interaction behind a change: a click on one of the match's messages, or one that should make a new message. */
export type Cause = { readonly click: Reply } | { readonly post: Reply; readonly pinged?: string | undefined };

export interface Studio extends Outlet {
  readonly frameOf: (match: Match, timing: Timing) => Frame;
  readonly ledger: Ledger;
}

/** The one writer of a match's messages. It has one call in flight at most, and only ever sends the latest state. */
export class Writer {
  readonly #studio: Studio;
  readonly #screen: Screen;
  #match: Match;
  #scene: Scene;
  /** By message, the page that it is known to show. */
  #sent: (Page | undefined)[] = [];
  #waiting: ((delivery: Delivery) => void)[] = [];
  #answers: Cause[] = [];
  #holding: Promise<unknown> | undefined;
  #nextFrame: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;
  #resend: number | undefined;
  #isBehind = false;
  #isGone = false;
  #isStopped = false;

  constructor(match: Match, isNew: boolean, studio: Studio) {
    this.#scene = new Scene(studio.ledger.clockIdOf(match), isNew);
    this.#match = match;
    this.#studio = studio;
    this.#screen = new Screen(match, studio.api, (screen) => studio.ledger.notes.add(match.id, { screen }));
  }

  get isWanted(): boolean {
    return this.#waiting.length > 0;
  }

  show(match: Match, isNew: boolean, cause?: Cause): Promise<Delivery> {
    this.#match = match;
    const clockId = this.#studio.ledger.clockIdOf(match);
    if (this.#scene.clockId !== clockId) this.#scene = new Scene(clockId, isNew);
    if (cause) this.#take(cause);
    const delivery = new Promise<Delivery>((resolve) => this.#waiting.push(resolve));
    this.#wake();
    return delivery;
  }

  /** Lets the calls in flight finish, and starts no further frame. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#running;
    clearTimeout(this.#nextFrame);
  }

  #take(cause: Cause): void {
    this.#isGone = false;
    if ('post' in cause) {
      this.#answers.push(cause);
      return;
    }
    const index = this.#indexOf(cause.click);
    // Edits through two tokens can overtake each other, and an answer cannot wait for a picture.
    const isSimple = !this.#running && index >= 0 && !showsPicture(cause.click) && !this.#frame().pages[index]?.picture;
    if (isSimple) this.#answers.push(cause);
    else this.#holding = this.#hold(cause.click);
    // A select stays on its choice until its message is sent again, even if nothing changed.
    if (index >= 0 && cause.click.interaction.isStringSelectMenu()) this.#resend = index;
  }

  #wake(): void {
    this.#isBehind = true;
    clearTimeout(this.#nextFrame);
    this.#running ??= this.#catchUp();
  }

  /** A game that another process has moved on must not be drawn over. Its clock will find the new state. */
  async #advance(): Promise<void> {
    const match = this.#match;
    const stored = await this.#stored();
    if (match !== this.#match || this.#isStopped) return;
    if (stored && stored.version > match.version) this.#settle('shown', this.#waiting.length);
    else this.#wake();
  }

  #stored(): Promise<Match | undefined> {
    return this.#studio.ledger.find(this.#match.id).catch(() => undefined);
  }

  async #catchUp(): Promise<void> {
    let failures = 0;
    while (this.#isBehind) {
      this.#isBehind = false;
      const scene = this.#scene;
      try {
        await this.#sendFrame(scene);
        failures = 0;
      } catch (err) {
        scene.noteTried();
        const delay = retryDelay(failureOf(err), failures++);
        if (delay === undefined) await this.#giveUp(err);
        else if (!this.#isStopped) await pause(delay).then(() => this.#wake());
      }
    }
    this.#running = undefined;
  }

  async #sendFrame(scene: Scene): Promise<void> {
    if (this.#isGone) throw new Unreachable();
    const covered = this.#waiting.length;
    const composedAt = Date.now();
    const { pages, nextAtMs } = this.#frame(composedAt);
    if (this.#resend !== undefined) this.#sent[this.#resend] = undefined;
    this.#resend = undefined;
    for (const cause of this.#answers.splice(0)) await this.#answer(cause, pages);
    // Messages come first: the old one keeps its buttons until a new one exists to take them.
    while (this.#screen.length < pages.length) {
      await this.#screen.append();
      // Its id is stored before any round goes into it, so that a restart never posts those rounds again.
      await this.#studio.ledger.notes.flush();
    }
    for (const index of pages.keys()) await this.#edit(index, pages);
    scene.noteShown(composedAt);
    if (nextAtMs === undefined) this.#settle('shown', covered);
    else if (!this.#isBehind)
      this.#nextFrame = setTimeout(() => void this.#advance(), nextAtMs - scene.timingAt(Date.now()).elapsedMs);
  }

  async #answer(cause: Cause, pages: readonly Page[]): Promise<void> {
    if ('click' in cause) {
      const index = this.#indexOf(cause.click);
      const page = itemAt(pages, index);
      const isShown = await cause.click.update(page);
      if (isShown) this.#screen.adopt(index, cause.click.clickedMessage?.id, cause.click.interaction);
      this.#sent[index] = isShown ? page : undefined;
      return;
    }
    const posted = await cause.post.post(itemAt(pages, 0), cause.pinged);
    const isMoving = !this.#screen.isBlank;
    // A match that is already on screen stays where it is unless the new message surely exists.
    if (isMoving && !posted?.id) return;
    const deleteOld = this.#screen.vacate(cause.post.interaction);
    this.#sent = posted?.hasPage ? [pages[0]] : [];
    if (posted) this.#screen.adopt(0, posted.id, cause.post.interaction);
    if (isMoving) await this.#studio.ledger.notes.flush().then(deleteOld);
  }

  async #edit(index: number, pages: readonly Page[]): Promise<void> {
    if (this.#screen.isSealed(index)) return;
    const page = itemAt(pages, index);
    if (!isDeepStrictEqual(this.#sent[index], page)) {
      if (!this.#screen.hasLiveToken(index)) await this.#holding;
      this.#sent[index] = undefined;
      await sendPage(this.#studio, page, (payload) => this.#screen.edit(index, payload));
      this.#sent[index] = page;
    }
    if (index < pages.length - 1) this.#screen.seal(index);
  }

  async #hold(click: Reply): Promise<void> {
    const isHeld = await click.hold();
    const index = this.#indexOf(click);
    if (isHeld && index >= 0) this.#screen.adopt(index, click.clickedMessage?.id, click.interaction);
  }

  async #giveUp(err: unknown): Promise<void> {
    const stored = await this.#stored();
    if (stored && this.#screen.follow(stored.screen)) {
      this.#sent = [];
      return this.#wake();
    }
    this.#isGone ||= this.#screen.isBlank || failureOf(err).kind === 'gone';
    if (!this.#isGone)
      this.#studio.log.warn({ err, match: this.#match.id }, 'Cannot show a match until its next click');
    if (this.#isBehind) return;
    this.#scene = new Scene(this.#scene.clockId, false);
    this.#settle(this.#isGone ? 'gone' : 'unreachable', this.#waiting.length);
  }

  #settle(delivery: Delivery, count: number): void {
    for (const resolve of this.#waiting.splice(0, count)) resolve(delivery);
  }

  #frame(now = Date.now()): Frame {
    return this.#studio.frameOf(this.#match, this.#scene.timingAt(now));
  }

  #indexOf({ clickedMessage }: Reply): number {
    return clickedMessage ? this.#screen.indexOf(clickedMessage.id) : -1;
  }
}

function showsPicture({ clickedMessage }: Reply): boolean {
  return clickedMessage?.embeds.some(({ image, thumbnail }) => image ?? thumbnail) ?? false;
}
