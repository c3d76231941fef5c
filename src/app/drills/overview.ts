import * as v from 'valibot';
import { type Drill, dueAt } from '../../core/drill.ts';
import { FEWEST_GAMES } from '../../core/skills.ts';
import { listDrills } from '../../platform/storage/drills.ts';
import { recentResults } from '../../platform/storage/results.ts';
import { listStudies, type StoredStudy } from '../../platform/storage/studies.ts';
import { working } from '../../ui/controls/busy-sign.ts';
import { icon, PLAY } from '../../ui/controls/icons.ts';
import { el, fill } from '../../ui/dom/elements.ts';
import { after, every, listen } from '../../ui/dom/lifetimes.ts';
import { refill } from '../../ui/dom/refill.ts';
import { t } from '../../ui/locales/index.ts';
import { inAccentOf, loadAllGames, miniatureOf } from '../games.ts';
import { drawPage } from '../page/page.ts';
import { pagePlace } from '../page/scroll-place.ts';
import { DATABASE_PATIENCE } from '../records/history.ts';
import type { Route } from '../routing/route.ts';
import { skillTiles } from './skill-map.ts';
import { studyReplays, unstudied } from './studying.ts';
import { drillsLink, playableDrills, type Trained, withTraining } from './training.ts';

/** While older games are being studied, the page catches up no more often than this. */
const REFRESH_INTERVAL = 700;
/** The clock is looked at, as a timer for the next drill would stand still while the device sleeps. */
const CLOCK_INTERVAL = 1000;

interface Known {
  drills: Drill[];
  studies: StoredStudy[];
  isWhole: boolean;
}

async function readKnown(): Promise<Known> {
  const [drills, studies] = await Promise.all([listDrills(), listStudies()]);
  return { drills: drills.items, studies: studies.items, isWhole: drills.isWhole && studies.isWhole };
}

/** A game's way into its drills, and its map of skills. */
function gameSection(trained: Trained, signal: AbortSignal): { element: JQuery; show(known: Known): void } {
  const { card } = trained;
  const waiting = el('small');
  const map = el('.skills', ...skillTiles(trained, []));
  const start = el(
    'a.row',
    { href: drillsLink({ game: card.id }) },
    miniatureOf(card),
    el('.row-label', el('h2', card.name()), waiting),
    el('span.key.primary', icon(PLAY)),
  );
  let dueTimes: number[] | undefined;
  let shownCount: number | undefined;
  const showDue = (): void => {
    const count = dueTimes?.filter((time) => time <= Date.now()).length;
    if (count !== shownCount) waiting.text(count ? t.drills.due({ count }) : t.drills.onlyFresh);
    shownCount = count;
  };
  every(CLOCK_INTERVAL, signal, showDue);
  return {
    element: inAccentOf(card, el('section.rows', start, map)),
    show({ drills, studies }) {
      dueTimes = playableDrills(trained, drills).map(dueAt);
      showDue();
      refill(map, skillTiles(trained, studies));
    },
  };
}

/** The games that have drills, the one that was played last first. */
async function trainedGames(): Promise<Trained[]> {
  const loaded = [...(await loadAllGames())].map(([card, game]) => withTraining(card, game));
  const played = recentResults().map(({ game }) => game);
  return loaded
    .flatMap((trained) => trained ?? [])
    .sort((a, b) => played.lastIndexOf(b.card.id) - played.lastIndexOf(a.card.id));
}

export async function showOverview({ root, signal }: Route): Promise<void> {
  const reading = readKnown();
  const place = pagePlace(v.null(), signal);
  const games = await trainedGames();
  const sections = games.map((trained) => gameSection(trained, signal));
  const status = el('p.note', t.drills.about);
  const show = (known: Known, isStudying: boolean): void => {
    for (const section of sections) section.show(known);
    fill(status, known.isWhole ? (isStudying ? working(t.drills.studying) : t.drills.about) : t.drills.unread);
  };
  await Promise.race([reading, new Promise<void>((resolve) => after(DATABASE_PATIENCE, signal, resolve))]);
  if (signal.aborted) return;
  const key = el('p.note', t.drills.mapKey({ games: FEWEST_GAMES }));
  drawPage(root.addClass('drills'), t.menu.drills, status, ...sections.map(({ element }) => element), key);

  const known = await reading;
  const results = known.isWhole ? recentResults() : [];
  const backlogs = games.map(({ card }) => unstudied(card.id, results, known.studies));
  show(known, false);
  place.resume(root, () => null);
  // Another tab may have practised meanwhile.
  listen(document, 'visibilitychange', signal, async () => document.hidden || show(await readKnown(), false));

  let refreshedAt = performance.now();
  const refreshNowAndThen = async (): Promise<void> => {
    if (performance.now() - refreshedAt < REFRESH_INTERVAL) return;
    refreshedAt = performance.now();
    show(await readKnown(), true);
  };
  for (const [index, trained] of games.entries())
    await studyReplays(trained, backlogs[index], signal, refreshNowAndThen);
  if (!signal.aborted && backlogs.flat().length > 0) show(await readKnown(), false);
}
