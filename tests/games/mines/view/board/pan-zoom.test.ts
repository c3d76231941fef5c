// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test } from 'vitest';
import { PanZoom } from '../../../../../src/games/mines/view/board/pan-zoom.ts';
import { el } from '../../../../../src/ui/dom/elements.ts';
import { point } from '../../../../ui/gestures/pointer.ts';

/** Square content in a window of 200, with the geometry that jsdom lacks. */
function camera(side: number, isFine = false) {
  const lifetime = new AbortController();
  const panZoom = new PanZoom(el('div'), lifetime.signal);
  const [pane, sizer] = panZoom.element.appendTo(document.body).find('.pan-window, .pan-sizer');
  pane.getBoundingClientRect = () => new DOMRect(0, 0, 200, 200);
  sizer.getBoundingClientRect = () =>
    new DOMRect(-pane.scrollLeft, -pane.scrollTop, side * panZoom.scale, side * panZoom.scale);
  panZoom.layOut({ width: side, height: side }, { width: 200, height: 200 }, isFine);
  onTestFinished(() => {
    lifetime.abort();
    panZoom.element.remove();
    $.fx.off = true;
  });
  const more = () => {
    pane.dispatchEvent(new Event('scroll'));
    return [...$('.pan-more.shown')].map((edge) => edge.classList[1]);
  };
  return { panZoom, pane, more, scrolled: () => [pane.scrollLeft, pane.scrollTop].map(Math.round) };
}

test('content follows a finger once it has left the slack, and shows where there is more', () => {
  const { pane, more, scrolled } = camera(1000);
  expect(more()).toEqual(['right', 'bottom']);
  point(pane, 'down', { x: 100, y: 100 });
  point(pane, 'move', { x: 94, y: 100 });
  expect(scrolled()).toEqual([0, 0]);
  point(pane, 'move', { x: 40, y: 100 });
  expect([scrolled(), more()]).toEqual([
    [60, 0],
    ['left', 'right', 'bottom'],
  ]);
});

test('a pinch zooms about the fingers, no further out than the whole', () => {
  const { panZoom, pane, more, scrolled } = camera(1000);
  point(pane, 'down', { x: 80, y: 100 });
  point(pane, 'down', { x: 120, y: 100, finger: 2 });
  point(pane, 'move', { x: 60, y: 100 });
  point(pane, 'move', { x: 140, y: 100, finger: 2 });
  expect([panZoom.scale, scrolled()]).toEqual([2, [100, 100]]);
  point(pane, 'move', { x: 61, y: 100, finger: 2 });
  expect([panZoom.scale, panZoom.isWhole, more()]).toEqual([0.2, true, []]);
});

test('a second finger that only trembles is no pinch, and fine content that fits can be pinched', () => {
  const { panZoom, pane } = camera(200, true);
  let pinches = 0;
  panZoom.pinched.listen(() => pinches++);
  point(pane, 'down', { x: 80, y: 100 });
  point(pane, 'down', { x: 120, y: 100, finger: 2 });
  point(pane, 'move', { x: 125, y: 100, finger: 2 });
  expect([pinches, panZoom.scale]).toEqual([0, 1]);
  point(pane, 'move', { x: 160, y: 100, finger: 2 });
  expect([pinches, panZoom.scale]).toEqual([1, 2]);
});

test('a throw glides on, and a finger that rested does not', async () => {
  const { panZoom, pane, scrolled } = camera(1000);
  $.fx.off = false;
  const drag = (liftedAt) => {
    point(pane, 'down', { x: 150 });
    point(pane, 'move', { x: 130, at: 20 });
    point(pane, 'move', { x: 110, at: 40 });
    point(pane, 'up', { at: liftedAt });
  };
  drag(400);
  expect([scrolled(), panZoom.isGliding]).toEqual([[40, 0], false]);
  drag(45);
  expect(panZoom.isGliding).toBe(true);
  await expect.poll(scrolled).toEqual([380, 0]);
});

test('a throw glides on where a slow device reports few moves', () => {
  const { panZoom, pane } = camera(1000);
  $.fx.off = false;
  point(pane, 'down', { x: 190 });
  point(pane, 'move', { x: 150, at: 20 });
  point(pane, 'move', { x: 20, at: 170 });
  point(pane, 'up', { at: 180 });
  expect(panZoom.isGliding).toBe(true);
});

test('a point is revealed by the least scroll', () => {
  const { panZoom, scrolled } = camera(1000);
  panZoom.reveal({ x: 500, y: 100 }, 20);
  expect(scrolled()).toEqual([320, 0]);
});

test('content that fits neither pans nor zooms', () => {
  const { panZoom, pane, more, scrolled } = camera(150);
  panZoom.zoomTo(2);
  point(pane, 'down', { x: 100 });
  point(pane, 'move', { x: 20 });
  expect([panZoom.scale, scrolled(), more()]).toEqual([1, [0, 0], []]);
});
