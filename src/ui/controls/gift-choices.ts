import './gift-choices.css';
import { el } from '../dom/elements.ts';
import { isEarned } from '../game/gifts.ts';
import type { Gift, Path } from '../game/path.ts';
import { icon, LOCK } from './icons.ts';
import { section } from './rows.ts';

/** What a game's path tells its settings. */
interface GiftSource<Setup, State, OwnRenderer> {
  path: Path<Setup, State, OwnRenderer>;
  usual: Gift;
  howToEarn(chapter: number): string;
}

/** One that is in use can be chosen again, even where the results that earned it are gone. */
function choiceOf(gift: Gift, group: string, lock?: string): JQuery {
  const isLocked = lock !== undefined && !gift.isInUse();
  const label = el('span.row-label', gift.name(), isLocked && el('small', lock));
  const picture = el('span', { 'aria-hidden': 'true' }, gift.picture());
  if (isLocked) return el('.row.gift-choice', picture, label, icon(LOCK));
  const radio = el('input', { type: 'radio', name: group })
    .prop('checked', gift.isInUse())
    .on('change', () => gift.use());
  return el('label.row.gift-choice', picture, label, radio);
}

/** A section with the usual look and the path's gifts. It fills once the path has loaded, and goes where that fails. */
export function giftChoices<Setup, State, OwnRenderer>(
  game: string,
  heading: string,
  loading: Promise<GiftSource<Setup, State, OwnRenderer>>,
): JQuery {
  const group = section(heading);
  const rows = group.find('.rows').attr({ role: 'radiogroup', 'aria-label': heading });
  const fill = ({ path, usual, howToEarn }: Awaited<typeof loading>): void => {
    const earnable = path.chapters.flatMap(({ gifts }, chapter) =>
      gifts.map((gift) => choiceOf(gift, heading, isEarned(game, path, gift) ? undefined : howToEarn(chapter))),
    );
    rows.append(choiceOf(usual, heading), earnable);
  };
  loading.then(fill, () => group.remove());
  return group;
}
