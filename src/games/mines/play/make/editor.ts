import '../../view/painting.css';
import '../../view/make/make.css';
import { childController } from '../../../../core/signal.ts';
import { defineSetting } from '../../../../platform/storage/settings.ts';
import type { Workbench, WorkbenchContext } from '../../../../ui/game/workbench.ts';
import { EaselStand } from '../../../../ui/painting/easel-stand.ts';
import { Editor } from '../../../../ui/painting/editor.ts';
import { Palette } from '../../../../ui/painting/palette.ts';
import { ask } from '../../../../ui/sheets/sheet.ts';
import { t as mines } from '../../locales/index.ts';
import {
  type Change,
  type Draft,
  draftOf,
  draftSchema,
  lackOf,
  paintedDraft,
  SIGNS,
  seenSigns,
  setupOf,
  withChanges,
} from '../../rules/draft.ts';
import { fieldOf } from '../../rules/geometry.ts';
import type { Setup } from '../../rules/setup.ts';
import { Easel } from '../../view/easel.ts';
import { t } from '../../view/make/locales/index.ts';
import { draftAids, draftBrushes, stateOfDraft } from '../../view/make/painted.ts';
import { madePicture } from '../../view/make/picture.ts';
import { askEngine } from '../engine.ts';
import { bindPainting, type Painter } from '../painting/hands.ts';
import { showSize } from '../painting/size-key.ts';
import { Critic } from './critic.ts';
import { openTermsSheet, ruleName } from './terms-sheet.ts';

const FIRST_SIDE = 7;

const draftSetting = defineSetting<Draft>('mines.draft', draftSchema, {
  width: FIRST_SIDE,
  height: FIRST_SIDE,
  signs: SIGNS.covered.repeat(FIRST_SIDE ** 2),
});

/** The screen on which a minefield is painted. */
class MinefieldEditor {
  private readonly aidsFor = draftAids();
  private readonly palette: Palette;
  private readonly editor: Editor<Draft, Setup>;
  private readonly stand: EaselStand<{ easel: Easel; critic: Critic }>;
  /** Ends with the draft that it is about. */
  private judging?: AbortController;

  constructor(private readonly context: WorkbenchContext) {
    const brushes = draftBrushes();
    this.palette = new Palette(t.brushes.name, brushes, brushes[0], context.signal, () => this.showCaption());
    this.stand = new EaselStand(context, (drawing, signal) => {
      const easel = new Easel(drawing, stateOfDraft(this.draft), false, signal);
      const makeFix = (fix: Change[]): void => this.editor.change(withChanges(this.draft, fix));
      bindPainting(easel, this.painterOn(easel), signal);
      return { easel, critic: new Critic(easel, context.wordsFor(drawing, easel, signal), makeFix) };
    });
    this.editor = new Editor(context, {
      setting: draftSetting,
      palette: this.palette,
      labels: { terms: t.terms, play: t.play },
      invitation: t.invitation,
      pictureOf: ({ setup }) => madePicture(setup),
      setupOf,
      draftOf,
      openTermsSheet,
      show: () => void this.show(),
      send: (draft) => this.send(draft),
    });
    void this.editor.start();
  }

  private get draft(): Draft {
    return this.editor.draft;
  }

  private async send(draft: Draft): Promise<void> {
    const { signal } = this.context;
    if (lackOf(draft)) return;
    const rating = await askEngine('rateDraft', draft, signal).catch(() => undefined);
    if (rating?.undecided.length === 0 || (await ask(t.anyway, signal)))
      await this.editor.shelf.offer({ setup: setupOf(draft) });
  }

  private painterOn({ grid }: Easel): Painter {
    const draw = (draft: Draft): void => void grid.paint(stateOfDraft(draft), this.aidsFor(draft));
    const paint = (cells: Iterable<number>, sign: string): void =>
      this.editor.change(paintedDraft(this.draft, [...cells], sign));
    return {
      palette: this.palette,
      isPainting: () => true,
      paint: (stroke, { sign }) => paint(stroke, sign),
      preview: (stroke, { sign }) => draw(paintedDraft(this.draft, [...stroke], sign)),
      // A second tap takes it back.
      tap: (cell, { sign }) => paint([cell], seenSigns(this.draft)[cell] === sign ? SIGNS.covered : sign),
      hold: (cell) => paint([cell], SIGNS.covered),
    };
  }

  private showCaption(): void {
    const { rule } = this.draft;
    this.context.frame.showCaption(t.inHand({ brush: this.palette.chosen.label }), rule && ` · ${ruleName(rule)}`);
  }

  private async show(): Promise<void> {
    const { draft, keys } = this.editor;
    const { frame, signal } = this.context;
    const { easel, critic } = this.stand.putUp(fieldOf(draft));
    easel.grid.paint(stateOfDraft(draft), this.aidsFor(draft));
    showSize(keys.terms, draft, draft.signs.split(SIGNS.mine).length - 1);
    keys.play.add(keys.send).prop('disabled', lackOf(draft) !== undefined);
    this.showCaption();
    this.judging?.abort();
    this.judging = childController(signal);
    frame.showPhase('busy');
    keys.send.toggleClass('primary', await critic.judge(draft, this.judging.signal));
    frame.showPhase('ready');
  }
}

export const workbench: Workbench = {
  title: () => mines.make,
  open: (context) => void new MinefieldEditor(context),
};
