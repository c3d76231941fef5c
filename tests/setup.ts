import { setMaxListeners } from 'node:events';
import { CompressionStream, DecompressionStream, ReadableStream } from 'node:stream/web';
import fc from 'fast-check';
import { beforeEach, vi } from 'vitest';
import { hashText, Random } from '../src/core/random.ts';
import { PATIENCE } from '../tools/browser/wait.ts';

// The app's own chance, in a test's thread: boards and ids follow from the test's name.
let chance = new Random(1);
beforeEach(({ task, onTestFinished }) => {
  chance = new Random(hashText(task.name));
  // Code that the app began to load cannot be called off. This runs last, once the test has left its screens.
  onTestFinished(() => vi.dynamicImportSettled());
});
vi.mock('../src/platform/chance.ts', () => ({
  newSeed: () => chance.uint32(),
  newId: () => chance.uint32().toString(36) + chance.uint32().toString(36),
}));

// Its own limit is one second, which busy cores miss, and the configuration has no setting for it.
const { waitUntil } = vi;
vi.waitUntil = (condition, options) => waitUntil(condition, { timeout: PATIENCE, interval: 10, ...options });

fc.configureGlobal({ seed: 20_261_225 });
// A screen's signal rightly has many listeners.
setMaxListeners(100);

// What jsdom lacks. Every box is the size of a phone's stage, and motion is off.
if (typeof document !== 'undefined') {
  globalThis.matchMedia = (query) => Object.assign(new EventTarget(), { matches: query.includes('reduced-motion') });
  Object.assign(globalThis, { CompressionStream, DecompressionStream, ReadableStream });
  globalThis.scrollTo = () => {};
  globalThis.ResizeObserver = class {
    constructor(private report) {}
    observe(target) {
      queueMicrotask(() => this.report?.([{ target, contentRect: { width: 382, height: 680 } }]));
    }
    disconnect() {
      this.report = undefined;
    }
  };
  function open() {
    this.open = true;
  }
  Object.assign(HTMLDialogElement.prototype, {
    show: open,
    showModal: open,
    close() {
      this.open = false;
    },
  });
}
