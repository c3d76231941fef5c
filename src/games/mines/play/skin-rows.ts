import { withTexts } from '../../../platform/language.ts';
import { icon, LOCK } from '../../../ui/controls/icons.ts';
import { el } from '../../../ui/dom/elements.ts';
import { isEarned } from '../../../ui/game/gifts.ts';
import type { Gift } from '../../../ui/game/path.ts';

/** A look that is in use can be chosen again, even where the results that earned it are gone. */
function skinRow(gift: Gift, lock?: string): JQuery {
  const isLocked = lock !== undefined && !gift.isInUse();
  const label = el('span.row-label', gift.name(), isLocked && el('small', lock));
  if (isLocked) return el('.row.mines-skin', gift.picture(), label, icon(LOCK));
  const radio = el('input', { type: 'radio', name: 'mines-skin' })
    .prop('checked', gift.isInUse())
    .on('change', () => gift.use());
  return el('label.row.mines-skin', gift.picture(), label, radio);
}

/** The usual look, and the path's gifts. */
export async function skinRows(): Promise<JQuery[]> {
  const { path, usualSkin, howToEarn } = await withTexts(import('./path/path.ts'));
  const gifts = path.chapters.flatMap(({ gifts }, chapter) =>
    gifts.map((gift) => skinRow(gift, isEarned('mines', path, gift) ? undefined : howToEarn(chapter))),
  );
  return [skinRow(usualSkin), ...gifts];
}
