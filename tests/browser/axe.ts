import { readFileSync } from 'node:fs';
import type { Player } from '../../tools/browser/player.ts';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Every rule runs. To describe each element that passed, and to send that out of the page, takes longer than the rules. */
const OPTIONS = { rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] };

/** What axe-core finds on the screen, once nothing is fading in. WCAG 2.2's target sizes are included. */
export async function axeFindings({ page }: Player) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.sheet, .words, .toast')].every(({ style }) => ['', '1'].includes(style.opacity)),
  );
  if (await page.evaluate('!window.axe')) await page.evaluate(AXE);
  const violations = await page.evaluate((options) => axe.run(options).then((found) => found.violations), OPTIONS);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
