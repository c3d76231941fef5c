import { setMaxListeners } from 'node:events';
import fc from 'fast-check';

fc.configureGlobal({ seed: 20_261_225 });
// A screen's signal rightly has many listeners.
setMaxListeners(100);

// What jsdom lacks. Every box is the size of a phone's stage, and motion is off.
if (typeof document !== 'undefined') {
  globalThis.matchMedia = (query) => Object.assign(new EventTarget(), { matches: query.includes('reduced-motion') });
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
