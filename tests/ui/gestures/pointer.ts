/** Sends a pointer event that happened at `at`. Finger 1 is the first one down. */
export function point(target: Element, type: string, { x = 0, y = 0, at = 0, finger = 1, ...rest } = {}) {
  const event = new PointerEvent(`pointer${type}`, {
    bubbles: true,
    clientX: x,
    clientY: y,
    pointerId: finger,
    isPrimary: finger === 1,
    ...rest,
  });
  target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: at }));
}
