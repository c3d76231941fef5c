import { expect, test } from 'vitest';
import { newPlayer } from './harness.ts';

const SWIPES = { up: [0, -50], right: [50, 0], down: [0, 50], left: [-50, 0] };

test('a newcomer goes through Snake’s lessons by touch, and wears the pattern that they give', async () => {
  const player = await newPlayer({ reducedMotion: 'reduce', hasFakeClock: true });
  const swipe = (way: string) => player.swipe({ x: 180, y: 400 }, { x: 180 + SWIPES[way][0], y: 400 + SWIPES[way][1] });
  const prompt = () =>
    player.evaluate(() =>
      document.querySelector('[data-status=won]')
        ? 'won'
        : (document.querySelector('[data-lesson]').textContent.split('\n')[1] ?? ''),
    );
  await player.visit('#/');
  await player.waitAndTap('a[href="#/snake?stage=1"]');

  for (let stage = 1; stage <= 8; stage++) {
    if (stage > 1) await player.press('Next');
    await player.seeText('[data-status=ready] [data-lesson]', /Tap to start/);
    await player.tap('canvas');
    for (;;) {
      await expect.poll(() => player.page.clock.runFor(500).then(prompt)).toMatch(/^(Swipe|Which|won)/);
      const asked = await prompt();
      if (asked === 'won') break;
      if (asked.startsWith('Which')) {
        await swipe(stage === 6 ? 'right' : 'left');
        await player.seeText('[data-lesson]', /^That (side|room)/);
        await swipe(stage === 6 ? 'left' : 'right');
      } else await swipe(asked.split(/[ .]/)[1]);
      await expect.poll(prompt, { interval: 20 }).not.toBe(asked);
    }
    await player.see('.result .cheered');
  }
  await player.press('Use: Berry hearts');
  await player.visit('#/snake?mode=classic');
  const isPink = () =>
    player.evaluate(() => {
      const canvas = document.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some((red, at) => at % 4 === 0 && red === 0xd2 && data[at + 1] === 0x52);
    });
  await expect.poll(isPink).toBe(true);
});
