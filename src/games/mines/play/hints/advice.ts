import { sentences } from '../../../../platform/lists.ts';
import type { WordsPanel } from '../../../../ui/game/play.ts';
import { t } from '../../locales/index.ts';
import { FLAG, type State, safeStart } from '../../rules/rules.ts';
import { sightOf } from '../../solver/sight.ts';
import { formatOdds } from '../../view/odds.ts';
import type { MinesRenderer } from '../../view/renderer.ts';
import { askEngine } from '../engine.ts';
import { type Explanation, explainReasoning, nudge } from './explain.ts';
import { type Answer, Tutor } from './tutor.ts';

export interface Advice {
  /** The first thing said, where there is a pattern to look for. */
  nudge?: Explanation;
  tutor: Tutor;
}

async function findAnswer(state: State, near: number, signal: AbortSignal): Promise<Answer | undefined> {
  const answer = (cell: number, role: 'safe' | 'guess', text: string): Answer => ({
    cell,
    action: state.cells[cell] === FLAG ? 'unflag' : role === 'safe' ? 'dig' : role,
    text,
    marks: new Map([[cell, role]]),
  });
  const start = safeStart(state);
  if (start !== undefined)
    return answer(start, 'safe', state.setup.mines === undefined ? t.hint.firstDig : t.said.start);
  const hint = await askEngine('hint', { ...sightOf(state), cell: near }, signal);
  if (!hint) return undefined;
  const { cell } = hint;
  if (hint.action === 'dig') {
    return {
      ...answer(cell, 'safe', ''),
      ...explainReasoning(hint.reasoning, state.cells[cell] === FLAG ? 'wrongFlag' : 'safe'),
      reasoning: hint.reasoning,
    };
  }
  if (hint.odds === 0) return answer(cell, 'safe', sentences(t.claims.safe, t.reasons.untold));
  const odds = formatOdds(hint.odds, hint.estimated);
  return answer(cell, 'guess', (hint.estimated ? t.hint.roughGuess : t.hint.guess)({ odds }));
}

/** Undefined where only mines are covered. */
export async function findAdvice(
  state: State,
  panel: WordsPanel,
  renderer: MinesRenderer,
  signal: AbortSignal,
): Promise<Advice | undefined> {
  const answer = await findAnswer(state, renderer.grid.cursor, signal);
  if (!answer) return undefined;
  const { reasoning, action } = answer;
  return { nudge: reasoning && nudge(reasoning, action === 'unflag'), tutor: new Tutor(answer, panel, renderer) };
}
