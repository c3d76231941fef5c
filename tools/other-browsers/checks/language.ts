import type { Tab } from '../../browser/tab.ts';
import type { Surroundings } from '../check.ts';

const ARABIC_LETTER = /\p{Script=Arabic}/u;

const ROUTES = ['', 'records', 'daily', 'drills', 'path?game=snake', 'analysis'].concat(
  ['mines', 'slide', 'snake'].flatMap((game) => [`${game}?stage=1`, `drills?game=${game}`, `make?game=${game}`]),
);

/** Runs in the page, as a driver cannot reach into the system's list. */
function chooseArabic(): void {
  const select = document.querySelector('select') as HTMLSelectElement;
  select.value = 'ar';
  select.dispatchEvent(new Event('change', { bubbles: true }));
}

export async function language(tab: Tab, { capture }: Surroundings): Promise<void> {
  await tab.visit('#/settings');
  await tab.see('select');
  await tab.evaluate(chooseArabic);
  await tab.seeText('html[dir=rtl] h1', ARABIC_LETTER);
  await tab.reload();
  for (const route of ROUTES) {
    await tab.visit(`#/${route}`);
    await tab.seeText('html[dir=rtl] main', ARABIC_LETTER);
    await capture(`arabic-${route.replace(/\W/g, '-') || 'home'}`);
  }
}
