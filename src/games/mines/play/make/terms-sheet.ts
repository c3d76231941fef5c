import { sentences } from '../../../../platform/lists.ts';
import { menuItem } from '../../../../ui/controls/buttons.ts';
import { BIN } from '../../../../ui/controls/icons.ts';
import { section, selectRow } from '../../../../ui/controls/rows.ts';
import { el } from '../../../../ui/dom/elements.ts';
import { openSheet } from '../../../../ui/sheets/sheet.ts';
import { clearMessages, showAlert } from '../../../../ui/sheets/toast.ts';
import { readField, type SizeField } from '../../formats/size.ts';
import { t as mines } from '../../locales/index.ts';
import { RULE_NAMES, type RuleName } from '../../rules/clue-rules.ts';
import { type Draft, LONGEST_SIDE, MOST_CELLS, SIGNS, termsProblem } from '../../rules/draft.ts';
import type { GridName } from '../../rules/geometry.ts';
import { resized } from '../../rules/painting.ts';
import { MOST_RIDDLE_CELLS } from '../../rules/setup.ts';
import { t } from '../../view/make/locales/index.ts';
import { describeLinkProblem } from '../links.ts';
import { sizeForm } from '../size-form.ts';

export const ruleName = (rule: RuleName | undefined): string => (rule ? mines.riddle.name({ rule }) : t.ordinary);

const describeProblem = (problem: NonNullable<ReturnType<typeof termsProblem>>): string =>
  ({
    needsSquares: t.needsSquares,
    riddleTooLarge: t.riddleTooLarge({ cells: MOST_RIDDLE_CELLS }),
    tooLarge: t.tooLarge({ cells: MOST_CELLS, side: LONGEST_SIDE }),
  })[problem];

/** The draft's rule, kind of cells and size, and the way to start afresh. */
export function openTermsSheet(draft: Draft, signal: AbortSignal, onChange: (draft: Draft) => void): void {
  let { rule } = draft;
  let grid: GridName = draft.grid ?? 'square';
  const note = el('p.note', { role: 'status' });
  const explain = (): void => {
    const needsSquares = termsProblem({ width: 1, height: 1, rule, grid: grid === 'hex' ? grid : undefined });
    note.text(needsSquares ? t.needsSquares : rule ? sentences(mines.riddle.rules[rule], t.noBlast) : t.ordinaryNote);
  };
  const setRule = (chosen: RuleName | ''): void => {
    rule = chosen || undefined;
    explain();
  };
  explain();

  openSheet({ title: t.terms, signal }, ({ close }) => {
    const finish = (changed: Draft): void => {
      clearMessages();
      close();
      onChange(changed);
    };
    const submit = (typed: (field: SizeField) => string): void => {
      const field = readField(typed, grid);
      if (!field.ok) return void showAlert(describeLinkProblem(field.problem));
      const problem = termsProblem({ ...field.value, rule });
      if (problem) showAlert(describeProblem(problem));
      else finish({ ...resized(draft, field.value, SIGNS.covered), ...(rule && { rule }) });
    };
    const form = sizeForm({ width: draft.width, height: draft.height }, grid, t.done, submit, (_, chosen) => {
      grid = chosen;
      explain();
    });
    form.find('.primary').attr('data-action', 'confirm');
    const rules = ['' as const, ...RULE_NAMES].map((each) => [each, ruleName(each || undefined)] as const);
    const clear = (): void => finish({ ...draft, signs: SIGNS.covered.repeat(draft.signs.length) });
    return [
      section(undefined, selectRow(mines.riddle.rule, { get: () => rule ?? '', set: setRule }, rules)).append(note),
      form,
      section(undefined, menuItem(t.clear, clear, BIN).attr('data-item', 'clear')),
    ];
  });
}
