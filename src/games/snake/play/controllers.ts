import { factsOf } from '../../../core/purpose.ts';
import { barButton, menuItem } from '../../../ui/controls/buttons.ts';
import { CHECK, WATCH } from '../../../ui/controls/icons.ts';
import type { PlayContext, PlayControls } from '../../../ui/game/play.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import { levelKey, type Setup, sizeOf } from '../rules/setup.ts';
import { GHOST } from '../view/icons.ts';
import type { SnakeRenderer } from '../view/renderer.ts';
import { afterCrash } from './after-crash.ts';
import { Autopilot } from './autopilot.ts';
import { BestScore } from './best-score.ts';
import { perfectField, race } from './deals.ts';
import { startDuel } from './duel/controllers.ts';
import { showHighlights } from './highlights.ts';
import { bindSteering } from './input.ts';
import { hasBest, isWatched, levelAfter } from './levels.ts';
import { showSigns } from './signs.ts';
import { summaryOf } from './summary.ts';

export function startControllers(context: PlayContext<Setup, State>, renderer: SnakeRenderer): PlayControls {
  const { runner, signal, start, isLesson, isFreeGame, isNewBoard, isJustOver } = context;
  const { setup, purpose } = runner.run;
  const { tray } = renderer;
  // A field that was left waiting follows the Relaxed switch too.
  const isWaiting = purpose.kind === 'free' && !isNewBoard && runner.isUntouched && runner.run.counts;
  const isFromSheet = sizeOf(setup) !== undefined && !setup.isUpright;
  if (isWaiting && isFromSheet && levelKey(levelAfter(setup)) !== levelKey(setup))
    queueMicrotask(() => context.playAgain());
  // Nobody can steer through a field that turns under them.
  tray.turned.listen(({ wasSeen }) => wasSeen && runner.isUnderWay && runner.pause(), signal);
  // A stage that is won, a day's board and a challenge lead on to something else, which a stray tap must not take away.
  const { isRetried = false } = factsOf(purpose);
  const tapPlaysAgain = (): boolean => isFreeGame || (isRetried && runner.state.status === 'lost');
  const watchItem = (): JQuery => menuItem(t.autopilot.watch, () => start(perfectField(setup)), WATCH);
  if (setup.opponent) return { ...startDuel(context, renderer, tapPlaysAgain), menuItems: () => [watchItem()] };
  if (!isLesson) showSigns(context, renderer);

  const autopilot = new Autopilot(context);
  runner.addController(autopilot);
  const playAgain = (firstMove?: number): void => {
    if (tapPlaysAgain()) context.playAgain(isFreeGame ? firstMove : undefined);
  };
  bindSteering({ runner, signal, playAgain, isJustOver }, renderer, (heading) =>
    autopilot.passOn(tray.headingFor(heading)),
  );

  if (setup.forgives) runner.addController(afterCrash(runner, renderer.sign));

  const best = new BestScore(runner);
  showHighlights(runner, renderer, best, autopilot);

  // The menu asks anew, as this very game may have set the level's first record.
  const canRace = (): boolean => isFreeGame && !isWatched(runner.run) && hasBest(setup);
  const startRace = (): void => void start(race(setup));
  const raceKey = barButton(t.ghost.race, startRace, GHOST).prop('hidden', purpose.kind === 'race' || !canRace());
  const finishKey = barButton(t.field.finish, () => runner.finish(), CHECK).prop('hidden', !runner.state.field.waits);
  runner.watchPhase(() => finishKey.prop('disabled', !runner.canFinish));

  return {
    barButtons: [autopilot.paceKey, raceKey, finishKey],
    menuItems: () => [...(canRace() ? [menuItem(t.ghost.raceBest, startRace, GHOST)] : []), watchItem()],
    counters: () => best.counters(),
    summary: () => summaryOf(runner.state),
  };
}
