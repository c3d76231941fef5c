import type { Browser, BrowserContext, BrowserContextOptions, CDPSession, Page } from 'playwright-core';
import { markAsOld, NEW_SCREEN, viewsSized } from './drawn.ts';
import { callInPage, type Point, swipeSteps, type Tab } from './tab.ts';
import { PATIENCE } from './wait.ts';

export type { Point };

export const SCREENS = {
  small: { width: 320, height: 568 },
  upright: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
  desktop: { width: 1440, height: 900 },
} as const;

const MINUTE = 60_000;

/** An upright phone with a touch screen and empty storage, unless `options` say otherwise. */
export const newPhone = (browser: Browser, options: BrowserContextOptions = {}): Promise<BrowserContext> =>
  browser.newContext({ viewport: SCREENS.upright, hasTouch: true, isMobile: true, locale: 'en-GB', ...options });

/** A tab that is driven by Playwright, with what only Chromium offers besides: several fingers, a fake clock, DevTools. */
export class Player implements Tab {
  /** Uncaught errors, and errors on the console such as a breach of the content security policy. */
  readonly errors: string[] = [];

  static async inNewTab(context: BrowserContext, site: string): Promise<Player> {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE);
    return new Player(page, await context.newCDPSession(page), site);
  }

  private constructor(
    readonly page: Page,
    readonly devtools: CDPSession,
    readonly site: string,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  anotherTab(): Promise<Player> {
    return Player.inNewTab(this.page.context(), this.site);
  }

  async visit(route: string): Promise<void> {
    if (this.page.url() === this.site + route) return this.reload();
    await this.page.evaluate(markAsOld);
    await this.page.goto(this.site + route);
    await this.drawn();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.drawn();
  }

  async back(): Promise<void> {
    await this.page.goBack();
  }

  see(selector: string): Promise<void> {
    return this.page.locator(selector).first().waitFor();
  }

  seeNo(selector: string): Promise<void> {
    return this.page.locator(selector).first().waitFor({ state: 'detached' });
  }

  seeText(selector: string, text: RegExp): Promise<void> {
    return this.page.locator(selector, { hasText: text }).first().waitFor();
  }

  count(selector: string): Promise<number> {
    return this.page.locator(selector).count();
  }

  async attribute(selector: string, name: string): Promise<string> {
    return (await this.page.getAttribute(`:is(${selector})[${name}]`, name)) as string;
  }

  screenshot(): Promise<Buffer> {
    return this.page.screenshot();
  }

  async until(status: string): Promise<void> {
    await this.page.waitForSelector(`[data-status=${status}]`);
  }

  status(): Promise<string | null> {
    return this.page.getAttribute('[data-status]', 'data-status');
  }

  async centreOf(selector: string): Promise<Point> {
    const box = await this.page.locator(selector).first().boundingBox();
    if (!box) throw new Error(`${selector} is not visible.`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** `fingers` are all that are down afterwards, so `touchEnd` takes none. */
  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd', ...fingers: Point[]): Promise<void> {
    await this.devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map((finger, id) => ({ ...finger, id })),
    });
  }

  /** Taps the middle of an element as a finger would: on whatever lies on top there, without waiting. */
  async tap(selector: string): Promise<void> {
    await this.tapAt(await this.centreOf(selector));
  }

  tapAt({ x, y }: Point): Promise<void> {
    return this.page.touchscreen.tap(x, y);
  }

  waitAndTap(selector: string): Promise<void> {
    return this.page.locator(selector).first().tap();
  }

  async hold(selector: string, meanwhile: () => Promise<void>): Promise<void> {
    await this.touch('touchStart', await this.centreOf(selector));
    await meanwhile().finally(() => this.touch('touchEnd'));
  }

  async swipe(start: Point, ...stops: Point[]): Promise<void> {
    await this.touch('touchStart', start);
    for (const point of swipeSteps(start, stops)) await this.touch('touchMove', point);
    await this.touch('touchEnd');
  }

  pan(start: Point, end: Point): Promise<void> {
    return this.swipe(start, end);
  }

  act(action: string): Promise<void> {
    return this.page.locator(`[data-action=${action}]`).tap();
  }

  press(name: string | RegExp): Promise<void> {
    return this.page.getByRole('button', { name, exact: true }).tap();
  }

  key(name: string): Promise<void> {
    return this.page.keyboard.press(name);
  }

  chooseFile(kind: string, path: string): Promise<void> {
    return this.page.setInputFiles(`[data-import=${kind}]`, path);
  }

  evaluate<Arguments extends unknown[], Value>(
    action: (...args: Arguments) => Value,
    ...args: Arguments
  ): Promise<Awaited<Value>> {
    return this.page.evaluate<Awaited<Value>>(callInPage(action, args));
  }

  /** Evaluates past Playwright, whose own script in the page would count in what a benchmark measures. */
  async run<Value>(expression: string): Promise<Value> {
    const options = { expression, returnByValue: true, awaitPromise: true };
    const { result, exceptionDetails } = await this.devtools.send('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return result.value;
  }

  alert(): Promise<string> {
    return this.page.getByRole('alert').last().innerText();
  }

  /** From here on the page's time passes only when it is told to. The clock must be a fake from the page's start. */
  async stopTime(): Promise<void> {
    const { page } = this;
    // Far enough ahead to be still to come when the order arrives.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + MINUTE);
    // On to a whole minute, so that what is drawn by the clock does not depend on how long the page took to load.
    await page.clock.fastForward(MINUTE - ((await page.evaluate(() => Math.floor(performance.now()))) % MINUTE));
  }

  /** Resolves once the service worker has everything and serves this tab. */
  async cached(): Promise<void> {
    await this.page.evaluate(async () => {
      const { serviceWorker } = navigator;
      if (!serviceWorker.controller)
        await new Promise((resolve) => serviceWorker.addEventListener('controllerchange', resolve));
    });
  }

  private async drawn(): Promise<void> {
    await this.page.locator(NEW_SCREEN).first().waitFor({ state: 'attached' });
    await this.page.evaluate(viewsSized);
  }
}
