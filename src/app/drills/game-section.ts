import { type Drill, waitingToday } from '../../core/drill.ts';
import { MODES, type Mode } from '../../core/drill-round.ts';
import { emptyLogbook, type Logbook } from '../../core/logbook.ts';
import { FEWEST_GAMES } from '../../core/skills.ts';
import { ratingOf } from '../../platform/storage/logbooks.ts';
import type { StoredStudy } from '../../platform/storage/studies.ts';
import { FORWARD, icon, LEVELS, PLAY } from '../../ui/controls/icons.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import { every } from '../../ui/dom/lifetimes.ts';
import { refill } from '../../ui/dom/refill.ts';
import { t as app } from '../../ui/locales/index.ts';
import { relaxedSetting } from '../../ui/look/relaxed.ts';
import { inAccentOf, miniatureOf } from '../games.ts';
import { t } from './locales/index.ts';
import { ratingSummary } from './rating-summary.ts';
import { roundLink } from './round-link.ts';
import { skillTiles } from './skill-map.ts';
import { drillsLink, type Trained } from './training.ts';

/** The clock is looked at, as a timer for the next drill would stand still while the device sleeps. */
const CLOCK_INTERVAL = 1000;

const MODE_ICONS: Record<Mode, string> = { climb: LEVELS, rush: 'M13.5 3L5 13.5h6L10.5 21 19 10.5h-6z' };

export interface Known {
  drills: Drill[];
  studies: StoredStudy[];
  logbooks: Logbook[];
  isWhole: boolean;
}

function modeKeys({ game, bests }: Logbook): JQuery {
  const offered = MODES.filter((mode) => mode !== 'rush' || !relaxedSetting.get());
  const key = (mode: Mode): JQuery =>
    el(
      'a.key',
      { href: roundLink(game, { mode }), 'data-mode': mode },
      icon(MODE_ICONS[mode]),
      el(
        '.row-label',
        el('b', t.modes[mode]),
        el('small', bests[mode] ? t.best({ score: bests[mode] }) : t.inShort[mode]),
      ),
    );
  return el('.modes', ...offered.map(key));
}

/** A game's way into its rated drills, how those have gone, the two other ways to play them, and its skills. */
export function gameSection(trained: Trained, signal: AbortSignal): { element: JQuery; show(known: Known): void } {
  const { card } = trained;
  const [waiting, rating] = [el('small'), el('span.rating')];
  const start = el(
    'a.row',
    { href: drillsLink({ game: card.id }) },
    miniatureOf(card),
    el('.row-label', el('h2', card.name()), rating, waiting),
    el('span.key.primary', icon(PLAY)),
  );
  const progress = el('.drill-progress', el('div'), modeKeys(emptyLogbook(card.id)));
  const map = el('.skills', ...skillTiles(trained, []));
  const skills = el(
    'details',
    el('summary', t.oneSkill, icon(FORWARD)),
    map,
    el('p.note', t.mapKey({ games: FEWEST_GAMES })),
  );
  let playable: Drill[] = [];
  let otherwise = '';
  const showDue = (): void => {
    const count = waitingToday(playable, Date.now()).filter(({ game }) => game === card.id).length;
    start.toggleClass('has-waiting', count > 0);
    const text = count ? app.drills.due({ count }) : otherwise;
    if (text !== waiting.text()) waiting.text(text);
  };
  every(CLOCK_INTERVAL, signal, showDue);
  return {
    element: inAccentOf(card, el('section.rows', { 'aria-label': card.name() }, start, progress, skills)),
    show({ drills, studies, logbooks, isWhole }) {
      const logbook = logbooks.find(({ game }) => game === card.id) ?? emptyLogbook(card.id);
      const { points, tries } = ratingOf(logbook, isWhole);
      playable = drills;
      otherwise = tries === 0 ? t.findRating : isWhole ? t.played({ count: tries }) : '';
      showDue();
      fill(rating, ...(tries > 0 ? [`${t.rating} `, el('b', { 'data-rating': points }, String(points))] : []));
      refill(progress, [el('div', ...ratingSummary(trained, logbook.tries)), modeKeys(logbook)]);
      refill(map, skillTiles(trained, studies));
    },
  };
}
