import $ from 'jquery';

// With these, jQuery animates a transform: `.animate({ shiftX: 40, shiftY: 0, grow: 1.2 })`, or `.css` the same.
const RESTING = { shiftX: 0, shiftY: 0, grow: 1 };
const transforms = new WeakMap<Element, typeof RESTING>();

for (const part of Object.keys(RESTING) as (keyof typeof RESTING)[]) {
  const set = (element: HTMLElement, value: unknown): void => {
    const before = transforms.get(element) ?? RESTING;
    const parts = { ...before, [part]: Number.parseFloat(String(value)) };
    if (parts[part] === before[part]) return;
    transforms.set(element, parts);
    element.style.transform = `translate(${parts.shiftX}px,${parts.shiftY}px) scale(${parts.grow})`;
  };
  $.cssHooks[part] = { get: (element) => String((transforms.get(element) ?? RESTING)[part]), set };
  // Each frame's way in, past jQuery's search for a vendor prefix.
  $.fx.step[part] = ({ elem, now }) => set(elem as HTMLElement, now);
}

/** Fast away, soft landing. */
$.easing.settle = (progress: number): number => 1 - (1 - progress) ** 3;
/** Overshoots a little and comes back. */
$.easing.spring = (progress: number): number => 1 + 2.4 * (progress - 1) ** 3 + 1.4 * (progress - 1) ** 2;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
$.fx.off = reducedMotion.matches;
// A media query is no element, so jQuery cannot bind to it.
reducedMotion.addEventListener('change', ({ matches }) => {
  $.fx.off = matches;
});

const durations = new Map<string, number>();

/** The stylesheet's `--quick`, `--calm` or `--slow`, in milliseconds. */
export function duration(name: 'quick' | 'calm' | 'slow'): number {
  if (!durations.has(name)) {
    const value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    durations.set(name, (Number.parseFloat(value) || 0) * (value.endsWith('ms') ? 1 : 1000));
  }
  return durations.get(name) as number;
}

/**
 * Calls `step` on each frame with the share of the way, up to 1. Unlike an element's animation it reads no style,
 * so it is the one for a move's first frame. Stop or finish what it returns.
 */
export const tween = (time: number, easing: string, step: (share: number) => void): JQuery<object> =>
  $({ share: 0 }).animate({ share: 1 }, { duration: time, easing, step });

/** Fades an element in from a little way off. */
export const appear = (element: JQuery, from: Partial<typeof RESTING>): JQuery =>
  element
    .finish()
    .css({ ...from, opacity: 0 })
    .animate({ ...RESTING, opacity: 1 }, duration('calm'), 'settle');
