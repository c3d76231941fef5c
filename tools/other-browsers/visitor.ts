import { markAsOld, NEW_SCREEN } from '../browser/drawn.ts';
import { type Pixels, pixelsIn } from '../browser/pixels.ts';
import type { Point } from '../browser/player.ts';
import type { Driver } from './driver.ts';
import { TAKE_ERRORS } from './page-errors.ts';
import { waitFor } from './wait.ts';

/** WebDriver's codes for the keys that are no character. */
const KEY_CODES: Record<string, string> = {
  Escape: '\ue00c',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };
const moveTo = ({ x, y }: Point): object => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });

/** Runs in the page: the middle of the first match that a finger can reach, once no sheet is moving. */
function reachablePoint(selector: string, name: string): Point | undefined {
  const isMoving = (sheet: HTMLElement): boolean => sheet.matches('.leaving') || Number(sheet.style.opacity || 1) < 1;
  if ([...document.querySelectorAll<HTMLElement>('.sheet')].some(isMoving)) return undefined;
  for (const element of document.querySelectorAll<HTMLElement>(selector)) {
    if (name && (element.getAttribute('aria-label') ?? element.textContent.trim()) !== name) continue;
    for (const scrolls of [false, true]) {
      if (scrolls) element.scrollIntoView({ block: 'center', inline: 'center' });
      const box = element.getBoundingClientRect();
      const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      if (element.contains(document.elementFromPoint(point.x, point.y))) return point;
    }
  }
  return undefined;
}

/** The app in a browser that is driven by WebDriver's commands, played through that browser's real input. */
export class Visitor {
  constructor(
    readonly driver: Driver,
    readonly site: string,
    /** An empty folder for files to import. */
    readonly folder: string,
    /** Called at each screen that is worth a look. */
    readonly look: (name: string) => Promise<void>,
  ) {}

  /** Runs a function in the page, where it sees nothing of this program but its arguments. */
  async run<Arguments extends unknown[], Value>(
    action: (...args: Arguments) => Value,
    ...args: Arguments
  ): Promise<Awaited<Value>> {
    // tsx wraps each named function in a call to `__name`.
    const script = `const __name = (named) => named; return (${action})(...arguments);`;
    return (await this.driver.send('ExecuteScript', { script, args })) as Awaited<Value>;
  }

  /** The page's errors since the last call. */
  async errors(): Promise<string | null> {
    return (await this.driver.send('ExecuteScript', { script: TAKE_ERRORS, args: [] })) as string | null;
  }

  /** Follows a link such as `#/mines`, and waits until its screen is drawn. */
  async visit(route: string): Promise<void> {
    const url = this.site + route;
    if ((await this.run(() => location.href)) === url) return this.reload();
    await this.run(markAsOld);
    await this.driver.send('Navigate', { url });
    await this.see(NEW_SCREEN);
  }

  /** Marionette's own reload is a forced one, which would pass the service worker by. */
  async reload(): Promise<void> {
    await this.run(markAsOld);
    await this.run(() => void setTimeout(() => location.reload()));
    await this.see(NEW_SCREEN);
  }

  count(selector: string): Promise<number> {
    return this.run((wanted) => document.querySelectorAll(wanted).length, selector);
  }

  async see(selector: string): Promise<void> {
    // A script fails while a page unloads.
    await waitFor(selector, () => this.count(selector).catch(() => 0));
  }

  async seeNo(selector: string): Promise<void> {
    await waitFor(`${selector} to go`, async () => (await this.count(selector)) === 0);
  }

  async read(selector: string, text: RegExp): Promise<void> {
    const texts = (wanted: string): string[] =>
      [...document.querySelectorAll<HTMLElement>(wanted)].map(({ textContent }) => textContent);
    await waitFor(`${text} in ${selector}`, async () => text.test((await this.run(texts, selector)).join('\n')));
  }

  until(status: string): Promise<void> {
    return this.see(`[data-status=${status}]`);
  }

  async attribute(selector: string, name: string): Promise<string> {
    const read = (wanted: string, key: string): string | null | undefined =>
      document.querySelector(wanted)?.getAttribute(key);
    return waitFor(`${name} of ${selector}`, () => this.run(read, selector, name));
  }

  centreOf(selector: string, name = ''): Promise<Point> {
    return waitFor(`${name || selector} to be within reach`, () => this.run(reachablePoint, selector, name));
  }

  async tap(selector: string, name = ''): Promise<void> {
    await this.point(moveTo(await this.centreOf(selector, name)), DOWN, UP);
  }

  press(name: string): Promise<void> {
    return this.tap('button, a', name);
  }

  act(action: string): Promise<void> {
    return this.tap(`[data-action=${action}]`);
  }

  /** Keeps a finger on the element for as long as `meanwhile` takes. */
  async hold(selector: string, meanwhile: () => Promise<void>): Promise<void> {
    await this.point(moveTo(await this.centreOf(selector)), DOWN);
    await meanwhile().finally(() => this.point(UP));
  }

  /** Moves a finger by `way`, in short steps, and lifts it. */
  swipe(from: Point, way: Point): Promise<void> {
    const steps = [0.25, 0.5, 0.75, 1].map((share) => moveTo({ x: from.x + way.x * share, y: from.y + way.y * share }));
    return this.point(moveTo(from), DOWN, ...steps, UP);
  }

  async key(name: string): Promise<void> {
    const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEY_CODES[name] ?? name }));
    await this.driver.send('PerformActions', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  async chooseFile(kind: string, path: string): Promise<void> {
    const found = await this.driver.send('FindElement', { using: 'css selector', value: `[data-import=${kind}]` });
    await this.driver.send('ElementSendKeys', { id: Object.values(found as object)[0], text: path });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from((await this.driver.send('TakeScreenshot')) as string, 'base64');
  }

  /** An element as it is on screen. */
  async pixelsOf(selector: string): Promise<Pixels> {
    const box = await this.run((wanted) => {
      const { x, y, width, height } = (document.querySelector(wanted) as Element).getBoundingClientRect();
      return [x, y, width, height].map((length) => Math.round(length * devicePixelRatio));
    }, selector);
    // WebKit's screenshot is the last frame that it showed, which lags while something moves.
    await this.run(async () => {
      const running = document.getAnimations().filter(({ playState }) => playState === 'running');
      await Promise.allSettled(running.map(({ finished }) => finished));
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    return pixelsIn(await this.screenshot(), box);
  }

  private async point(...actions: object[]): Promise<void> {
    const parameters = { pointerType: this.driver.pointerType };
    await this.driver.send('PerformActions', { actions: [{ type: 'pointer', id: 'finger', parameters, actions }] });
  }
}
