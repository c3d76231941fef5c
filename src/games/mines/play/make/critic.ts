import { sentences } from '../../../../platform/lists.ts';
import { SIGN_DELAY, working } from '../../../../ui/controls/busy-sign.ts';
import { el } from '../../../../ui/dom/elements.ts';
import { after } from '../../../../ui/dom/lifetimes.ts';
import type { WordsPanel } from '../../../../ui/game/play.ts';
import { hasMouse, namesKeys } from '../../../../ui/input/keys.ts';
import { announce } from '../../../../ui/sheets/toast.ts';
import { t as mines } from '../../locales/index.ts';
import { type Change, type Draft, lackOf, SIGNS } from '../../rules/draft.ts';
import type { Easel } from '../../view/easel.ts';
import { t } from '../../view/make/locales/index.ts';
import { mark } from '../../view/marks.ts';
import { askEngine } from '../engine.ts';
import { placesOf } from '../hints/read-out.ts';

/** The sticking points from which each depth begins, as in the riddles that are dealt. One alone counts as the first. */
const DEPTH_STARTS = [1, 4, 6];
/** So many cells of a fix are named to a screen reader. */
const MOST_PLACES = 6;

function describeFix({ signs }: Draft, fix: Change[]): string {
  const [{ cell, sign }] = fix;
  if (fix.length > 1) return t.fixes.several({ count: fix.length });
  if (sign === SIGNS.covered) return signs[cell] === SIGNS.mine ? t.fixes.noMine : t.fixes.cover;
  return sign === SIGNS.open ? t.fixes.open : sign === SIGNS.mine ? t.fixes.mine : t.fixes.hole;
}

/** Says what logic makes of a draft, and offers a fix where it is stuck. */
export class Critic {
  constructor(
    private readonly easel: Easel,
    private readonly words: WordsPanel,
    private readonly makeFix: (fix: Change[]) => void,
  ) {}

  /** Whether logic clears it. It never settles where the signal aborts first. */
  async judge(draft: Draft, signal: AbortSignal): Promise<boolean> {
    const { easel, words } = this;
    const lack = lackOf(draft);
    if (lack === 'mine' || lack === 'covered') {
      easel.grid.mark();
      words.hint(
        lack === 'mine' ? sentences(t.welcome({ hasMouse: hasMouse() }), namesKeys() && t.howToType) : t.noCovered,
      );
      return false;
    }
    const cancelSign = after(SIGN_DELAY, signal, () => words.hint(working(mines.thinking)));
    try {
      const { undecided, stickingPoints } = await askEngine('rateDraft', draft, signal).finally(cancelSign);
      if (lack || undecided.length > 0)
        return await this.offerFix(draft, lack ? [] : undecided, signal).then(() => false);
      const depth = DEPTH_STARTS.filter((least) => stickingPoints >= least).length;
      easel.grid.mark();
      words.hint(depth > 0 ? t.clears({ depth, count: stickingPoints }) : t.clearsEasily);
      return true;
    } catch {
      words.hint(el('span', { role: 'alert' }, mines.engineFailed));
      return false;
    }
  }

  private async offerFix(draft: Draft, undecided: number[], signal: AbortSignal): Promise<void> {
    const { easel, words } = this;
    const trouble = undecided.length > 0 ? t.guess : t.noOpen;
    const marks = mark(new Map(), 'shared', undecided);
    easel.grid.mark(marks);
    const cancelSign = after(SIGN_DELAY, signal, () => words.hint(el('span', trouble, ' ', working(t.seeking))));
    const fix = await askEngine('fixDraft', draft, signal).finally(cancelSign);
    if (!fix) return void words.hint(trouble);
    const cells = fix.map(({ cell }) => cell);
    for (const cell of cells) marks.set(cell, marks.has(cell) ? 'shared-subject' : 'subject');
    easel.grid.mark(marks);
    const text = sentences(trouble, describeFix(draft, fix));
    words.hint(text, { actions: [{ label: t.fix, onPress: () => this.makeFix(fix) }] });
    const [striped, framed] = [undecided, cells].map((marked) => placesOf(marked, easel.grid, MOST_PLACES));
    announce(sentences(trouble, striped, describeFix(draft, fix), framed));
  }
}
