import { barButton, menuItem } from '../../../ui/controls/buttons.ts';
import { CHECK, WATCH } from '../../../ui/controls/icons.ts';
import type { PlayContext, PlayControls } from '../../../ui/game/play.ts';
import type { State } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { t } from '../texts/index.ts';
import { GHOST } from '../view/icons.ts';
import type { SnakeRenderer } from '../view/renderer.ts';
import { Autopilot } from './autopilot.ts';
import { BestScore } from './best-score.ts';
import { perfectField, race } from './deals.ts';
import { startDuel } from './duel/controllers.ts';
import { bindSteering } from './input.ts';
import { hasBest, isWatched } from './levels.ts';
import { showSigns } from './signs.ts';

export function startControllers(context: PlayContext<Setup, State>, renderer: SnakeRenderer): PlayControls {
  const { runner, signal, start, isLesson, isJustOver } = context;
  const { setup, daily, rival, par, warmUp, stage } = runner.run;
  const { tray } = renderer;
  // Nobody can steer through a field that turns under them.
  tray.turned.listen(({ wasSeen }) => wasSeen && runner.isUnderWay && runner.pause(), signal);
  const isFreePlay = !par && !warmUp;
  // A stage that is won, a warm-up and a day's board lead on to something else, which a stray tap must not take away.
  const tapPlaysAgain = (): boolean => isFreePlay || (stage !== undefined && runner.state.status === 'lost');
  if (setup.opponent) return startDuel(context, renderer, tapPlaysAgain);
  if (!isLesson) showSigns(runner, renderer, tapPlaysAgain);

  const autopilot = new Autopilot(context);
  runner.addController(autopilot);
  const playAgain = (firstMove?: number): void => {
    if (tapPlaysAgain()) context.playAgain(isFreePlay ? firstMove : undefined);
  };
  bindSteering({ runner, signal, playAgain, isJustOver }, renderer, (heading) =>
    autopilot.passOn(tray.headingFor(heading)),
  );

  const best = new BestScore(runner);
  // They come with the first move, so that the first board does not wait for them. A game is whole without them.
  let isAskedFor = false;
  runner.watchPhase((phase) => {
    if (phase === 'ready' || isAskedFor) return;
    isAskedFor = true;
    import('./highlights.ts').then(
      ({ showHighlights }) => signal.aborted || showHighlights(runner, tray, best, autopilot),
      () => undefined,
    );
  });

  const canRace = (): boolean =>
    isFreePlay && !daily && rival?.who !== 'self' && !isWatched(runner.run) && hasBest(setup);
  const startRace = (): void => void start(race(setup));
  const raceKey = barButton(t.race, startRace, GHOST).prop('hidden', !canRace());
  runner.on('helped', () => raceKey.prop('hidden', !canRace()));
  const finishKey = barButton(t.finish, () => runner.finish(), CHECK).prop('hidden', !runner.state.field.waits);
  runner.watchPhase(() => finishKey.prop('disabled', !runner.canFinish));

  return {
    barButtons: [autopilot.paceKey, raceKey, finishKey],
    menuItems: () => [menuItem(t.watch, () => start(perfectField(setup)), WATCH)],
    counters: () => best.counters(),
    async loadSummary() {
      const { summaryOf } = await import('./summary.ts');
      return () => summaryOf(runner, canRace() ? startRace : undefined);
    },
  };
}
