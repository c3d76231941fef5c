import { sentences } from '../../../platform/lists.ts';
import type { PlayContext } from '../../../ui/game/play.ts';
import { t } from '../locales/index.ts';
import type { State } from '../rules/rules.ts';
import { boardKey, partsOf, type Setup } from '../rules/setup.ts';
import { briefRules, goalRule } from '../view/level-name.ts';
import { steerHelp } from '../view/message.ts';
import { STAGES } from './path/stages.ts';

/** By the board, so that a challenge on it has the note too. In the panel it would keep the field small for the whole stage. */
function stageNote(setup: Setup): string | undefined {
  const notes: Partial<Record<string, string>> = t.path.notes;
  const stages = Object.values(STAGES).flat();
  const board = boardKey(setup);
  const stage = stages.find((each) => boardKey(each.setup) === board);
  return stage && notes[stage.id];
}

/** What stands with the cue to start: what is special about a run, or else how to steer. */
export function startHelp({ runner, isFreeGame }: PlayContext<Setup, State>): string {
  const { setup, purpose } = runner.run;
  // Whoever has a record knows the level's rules.
  if (purpose.kind === 'race') return t.ghost.about;
  // A free game's caption says that it has no edges, and it may be a newcomer's, who must hear how to steer.
  const parts = partsOf(setup).filter((part) => part !== 'wrap' || !isFreeGame);
  const note = stageNote(setup);
  return note ? sentences(note, ...goalRule(parts)) : briefRules(parts) || steerHelp();
}
