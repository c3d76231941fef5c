import './drills.css';
import { quoted } from '../../core/link-text.ts';
import { listDrills } from '../../platform/storage/drills.ts';
import { reportIfPartial } from '../../platform/storage/listing.ts';
import { listStudies } from '../../platform/storage/studies.ts';
import { t } from '../../ui/locales/index.ts';
import { renameRoute } from '../../ui/navigation/history.ts';
import { showAlert } from '../../ui/sheets/toast.ts';
import { cardOf, loadGame } from '../games.ts';
import type { Route } from '../routing/route.ts';
import { showOverview } from './overview.ts';
import { Sitting } from './sitting.ts';
import { skillReports } from './skill-map.ts';
import { drillsLink, playableDrills, withTraining } from './training.ts';

function showOverviewInstead(route: Route, problem: string): Promise<void> {
  renameRoute('#/drills');
  showAlert(problem);
  return showOverview(route);
}

export async function showDrills(route: Route): Promise<void> {
  const {
    game: id,
    skill,
    drill,
  } = Object.fromEntries(new URLSearchParams(route.query)) as Partial<Record<string, string>>;
  if (id === undefined) return showOverview(route);
  const stored = Promise.all([listDrills(), listStudies()]);
  const card = cardOf(id);
  const trained = card && withTraining(card, await loadGame(card));
  const [drills, studies] = await stored;
  if (route.signal.aborted) return;
  if (!trained) return showOverviewInstead(route, t.drills.noSuchGame({ name: quoted(id) }));
  if (skill !== undefined && !trained.training.skills.includes(skill))
    return showOverviewInstead(route, t.drills.noSuchSkill({ name: quoted(skill) }));
  // A reload goes on with the next drill.
  renameRoute(drillsLink(skill === undefined ? { game: id } : { game: id, skill }));
  const own = playableDrills(trained, reportIfPartial(drills)).filter(
    (each) => skill === undefined || each.skill === skill,
  );
  await new Sitting({ ...trained, skill, drills: own, reports: skillReports(trained, studies.items) }, route).next(
    drill,
  );
}
