import '../../view/make/make.css';
import { formatExactTime } from '../../../../platform/format.ts';
import { sentences } from '../../../../platform/lists.ts';
import { defineSetting } from '../../../../platform/storage/settings.ts';
import { pressable } from '../../../../ui/controls/buttons.ts';
import { icon, SLIDERS } from '../../../../ui/controls/icons.ts';
import { el, fill } from '../../../../ui/dom/elements.ts';
import { watchSize } from '../../../../ui/dom/lifetimes.ts';
import type { WordsPanel } from '../../../../ui/game/play.ts';
import type { Workbench, WorkbenchContext } from '../../../../ui/game/workbench.ts';
import { namesKeys } from '../../../../ui/input/keys.ts';
import { relaxedSetting } from '../../../../ui/look/relaxed.ts';
import { EaselStand } from '../../../../ui/painting/easel-stand.ts';
import { Editor } from '../../../../ui/painting/editor.ts';
import { Palette } from '../../../../ui/painting/palette.ts';
import { announce } from '../../../../ui/sheets/toast.ts';
import { t as snake } from '../../locales/index.ts';
import {
  blankDraft,
  type Draft,
  draftOf,
  draftSchema,
  HEAD,
  MIRRORS,
  type Mirror,
  painted,
  setupOf,
  stateOfDraft,
} from '../../rules/draft.ts';
import { flawsOf } from '../../rules/flaws.ts';
import { rowAndColumn } from '../../rules/geometry.ts';
import { type Setup, SIZES } from '../../rules/setup.ts';
import { snakeBrushes } from '../../view/make/brushes.ts';
import { Easel } from '../../view/make/easel.ts';
import { t } from '../../view/make/locales/index.ts';
import { Still } from '../../view/make/still.ts';
import { bindPainting } from './hands.ts';
import { openTermsSheet, sidesOf } from './terms-sheet.ts';

/** So many marked squares are named to a screen reader. */
const MOST_PLACES = 4;

const MIRROR_ICONS: Record<Mirror, string> = {
  off: 'M12 3v18M8 7l-5 5 5 5z',
  across: 'M12 3v18M8 7l-5 5 5 5zM16 7l5 5-5 5z',
  down: 'M3 12h18M7 8l5-5 5 5zM7 16l5 5 5-5z',
  both: 'M12 3v18M3 12h18M8 4L4 8h4zM16 4l4 4h-4zM8 20l-4-4h4zM16 20l4-4h-4z',
};

const draftSetting = defineSetting<Draft>(
  'snake.draft',
  draftSchema,
  blankDraft({ ...SIZES.small, wraps: false, speed: 'classic', seed: 1 }),
);

function pictureOf(setup: Setup, signal: AbortSignal): JQuery {
  const still = new Still(stateOfDraft(draftOf(setup)), signal);
  const picture = el('span.snake-made', still.canvas);
  watchSize(picture, signal, (width, height) => still.fit(width, height));
  return picture;
}

/** The screen on which a field is painted. */
class FieldEditor {
  private readonly palette: Palette;
  private readonly editor: Editor<Draft, Setup>;
  private readonly stand: EaselStand<{ easel: Easel; words: WordsPanel }>;
  private readonly mirrorKey = pressable('button.key.bar-key', () => this.turnMirror()).attr('data-item', 'mirror');
  private mirror: Mirror = 'off';
  /** On the draft. It comes back when the snake's brush, which has words of its own, is put down. */
  private verdict = '';
  private hadSnakeInHand = false;

  constructor(private readonly context: WorkbenchContext) {
    const brushes = snakeBrushes();
    const palette = new Palette(t.brushes, brushes, brushes[0], context.signal, () => this.showBrush());
    this.palette = palette;
    palette.element.append(this.mirrorKey);
    this.stand = new EaselStand(context, (drawing, signal) => {
      const easel = new Easel(drawing, this.draft, brushes, signal);
      const preview = (stroke: number[]): void => easel.preview(this.after(stroke) ?? this.draft);
      bindPainting(easel, this.draft, { palette, paint: (stroke) => this.paint(stroke), preview }, signal);
      return { easel, words: context.wordsFor(drawing, easel, signal) };
    });
    this.editor = new Editor(context, {
      setting: draftSetting,
      palette,
      labels: { terms: t.terms, play: t.play },
      invitation: t.invitation,
      pictureOf: ({ setup }, shown) => pictureOf(setup, shown),
      setupOf,
      draftOf,
      openTermsSheet,
      show: () => void this.show(),
      send: (draft) => this.send(setupOf(draft)),
    });
    this.showBrush();
    void this.editor.start();
  }

  private get draft(): Draft {
    return this.editor.draft;
  }

  private turnMirror(): void {
    this.mirror = MIRRORS[(MIRRORS.indexOf(this.mirror) + 1) % MIRRORS.length];
    this.showMirror();
    announce(t.mirrors[this.mirror]);
  }

  private after(stroke: number[]): Draft | undefined {
    return stroke.length > 0 ? painted(this.draft, stroke, this.palette.chosen.sign, this.mirror) : this.draft;
  }

  private paint(stroke: number[]): void {
    const draft = this.after(stroke);
    if (draft) return void this.editor.change(draft);
    this.stand.shown?.easel.preview(this.draft);
    this.stand.shown?.words.hint(this.palette.chosen.sign === HEAD ? t.noRoom : t.portalsEnough);
  }

  private async send(setup: Setup): Promise<void> {
    const { shelf } = this.editor;
    const win = await shelf.winOn(setup);
    if (win) await shelf.offer({ setup, win });
  }

  private showBrush(): void {
    const { label, sign } = this.palette.chosen;
    this.context.frame.showCaption(t.inHand({ brush: label }));
    if (sign === HEAD || this.hadSnakeInHand) this.stand.shown?.words.hint(sign === HEAD ? t.howToTurn : this.verdict);
    this.hadSnakeInHand = sign === HEAD;
  }

  private showMirror(): void {
    const { mirror, mirrorKey } = this;
    fill(mirrorKey, icon(MIRROR_ICONS[mirror]), el('span', t.mirror));
    mirrorKey.attr({ 'aria-label': t.mirrors[mirror], 'aria-pressed': String(mirror !== 'off') });
    this.stand.shown?.easel.showMirror(mirror);
  }

  private async show(): Promise<void> {
    const { draft, keys, shelf } = this.editor;
    const { frame } = this.context;
    const setup = setupOf(draft);
    const [flaw] = flawsOf(draft);
    const { easel, words } = this.stand.putUp(sidesOf(draft));
    easel.show(draft, new Set(flaw?.cells));
    this.showMirror();
    fill(keys.terms, icon(SLIDERS), sidesOf(draft));
    keys.play.prop('disabled', flaw !== undefined).toggleClass('primary', !flaw);
    keys.send.prop('disabled', true).removeClass('primary');
    frame.showPhase('ready');
    const tell = (verdict: string): void => {
      this.verdict = verdict;
      words.hint(verdict);
    };
    if (draft.signs === blankDraft(draft).signs) return tell(t.welcome({ namesKeys: namesKeys() }));
    if (flaw) {
      tell(t.flaws[flaw.kind]);
      const places = flaw.cells.slice(0, MOST_PLACES).map((cell) => t.place(rowAndColumn(setup, cell)));
      return announce(sentences(this.verdict, ...places));
    }

    const win = await shelf.winOn(setup);
    if (draft !== this.draft) return;
    keys.play.toggleClass('primary', !win);
    keys.send.prop('disabled', !win).toggleClass('primary', win !== undefined);
    if (!win) tell(t.toWin({ apples: setup.goal ?? 0 }));
    else tell(relaxedSetting.get() ? t.wonUntimed : t.won({ time: formatExactTime(win.time) }));
  }
}

export const workbench: Workbench = {
  title: () => snake.make,
  open: (context) => void new FieldEditor(context),
};
