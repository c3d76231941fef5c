import { sentences } from '../../../../platform/lists.ts';
import type { Action } from '../../../../ui/game/play.ts';
import type { WorkbenchContext } from '../../../../ui/game/workbench.ts';
import { hasMouse, letterOf, listenToKeys, namesKeys } from '../../../../ui/input/keys.ts';
import { type Input, watchPasteAndDrop } from '../../../../ui/input/paste-and-drop.ts';
import { isPicture } from '../../../../ui/input/pictures.ts';
import { navigate } from '../../../../ui/navigation/history.ts';
import { EaselStand } from '../../../../ui/painting/easel-stand.ts';
import { History } from '../../../../ui/painting/history.ts';
import { Palette } from '../../../../ui/painting/palette.ts';
import { clearMessages, showAlert } from '../../../../ui/sheets/toast.ts';
import {
  COVER_SIGN,
  FLAG_SIGN,
  queryOfView,
  readRows,
  readViewLink,
  stateOfView,
  type View,
} from '../../formats/view.ts';
import { t as mines } from '../../locales/index.ts';
import { fieldOfPainting, painted } from '../../rules/painting.ts';
import { OPEN, type State } from '../../rules/rules.ts';
import { analysisBrushes } from '../../view/analysis/brushes.ts';
import { t } from '../../view/analysis/locales/index.ts';
import { Easel } from '../../view/easel.ts';
import { mark } from '../../view/marks.ts';
import type { Answer } from '../hints/tutor.ts';
import { bindPainting, type Painter } from '../painting/hands.ts';
import { Analyst } from './analyst.ts';
import { isBlank, isSolved, isUnopened, type Lead, leadOf } from './answers.ts';
import { Bars } from './bars.ts';
import { keptView } from './kept-view.ts';
import { describeViewProblem } from './problems.ts';
import { Screenshots } from './screenshots/screenshots.ts';
import { type Stand, withoutDoubts } from './screenshots/shot.ts';
import { openShareSheet } from './share.ts';
import { blankView, isSameSize, openSizeSheet } from './size-sheet.ts';
import { usualCountOf } from './usual-counts.ts';

const FIRST_SIZE = { width: 9, height: 9 };
/** In cells: enough to find the place again in another program. */
const AROUND_LEAD = 6;

/** The analysis board: which position is on it, and what is said of that. */
export class AnalysisScreen {
  private readonly history = new History<Stand>({ view: keptView.get() ?? blankView(FIRST_SIZE) });
  private readonly palette: Palette;
  private readonly bars: Bars;
  private readonly screenshots: Screenshots;
  private isPainting = false;
  private readonly stand: EaselStand<Analyst>;

  constructor(private readonly context: WorkbenchContext) {
    const { frame, signal } = context;
    const brushes = analysisBrushes();
    frame.root.addClass('analysis painting');
    this.palette = new Palette(t.brushes, brushes, brushes[3], signal);
    this.stand = new EaselStand(context, (drawing, shown) => this.draw(drawing, shown));
    this.screenshots = new Screenshots(context, {
      now: () => this.history.now,
      change: (stand) => this.change(stand, false),
      putAway: () => {
        this.change({ view: this.view }, false);
        // Its key goes with the picture.
        this.analyst.easel.focus();
      },
      take: (input) => this.take(input),
    });
    this.bars = new Bars(frame, this.palette, signal, {
      size: () => this.askForSize(),
      undo: () => this.undo(),
      share: () => this.analyst.answered && openShareSheet(this.view, this.analyst.answered, signal),
      screenshot: () => this.screenshots.ask(),
      paint: () => this.takeUpBrush(),
      done: () => this.showLead(),
      lead: () => this.showLead(),
      playOn: () => navigate(`#/mines?${queryOfView(this.view)}`),
    });
  }

  start(): void {
    const { parameters, signal } = this.context;
    const isLink = ['view', 'mines', 'grid'].some((name) => parameters.has(name));
    const linked = isLink ? readViewLink(parameters) : undefined;
    if (linked?.ok === false) showAlert(describeViewProblem(linked.problem));
    // The position that a link replaces is one undo away.
    if (linked?.ok) this.change({ view: linked.value });
    if (!this.stand.shown) void this.show();
    watchPasteAndDrop(signal, (input) => this.take(input));
    listenToKeys(signal, (event) => (letterOf(event) === 'h' || event.key === 'Escape') && this.showLead());
  }

  private get view(): View {
    return this.history.now.view;
  }

  private get state(): State {
    return stateOfView(this.view);
  }

  private get doubts(): number[] {
    return this.history.now.shot?.doubts ?? [];
  }

  private get analyst(): Analyst {
    return this.stand.shown as Analyst;
  }

  private take(input: Input): void {
    clearMessages();
    if (isPicture(input)) return void this.screenshots.read(input);
    const view = typeof input === 'string' ? readRows(input) : undefined;
    if (view?.ok) this.change({ view: view.value }, false);
    else
      this.context.turnDown(
        input,
        view?.problem.kind === 'uneven' ? describeViewProblem(view.problem) : t.problems.notOurs,
      );
  }

  private change(stand: Stand, isPainting = this.isPainting): void {
    const isSame = stand.shot === this.history.now.shot && queryOfView(stand.view) === queryOfView(this.view);
    this.setPainting(isPainting);
    if (!isSame) {
      this.history.push(stand);
      keptView.set(stand.view);
    }
    void this.show();
  }

  private undo(): void {
    if (!this.history.canUndo) return;
    this.history.undo();
    keptView.set(this.view);
    void this.show();
  }

  private paint(cells: number[], sign: string, isPainting: boolean): void {
    const { view, shot } = this.history.now;
    this.change({ view: painted(view, cells, sign), shot: shot && withoutDoubts(shot, cells) }, isPainting);
  }

  private setPainting(isPainting: boolean): void {
    if (isPainting !== this.isPainting) this.bars.showBrushes(isPainting);
    this.isPainting = isPainting;
  }

  private takeUpBrush(): void {
    this.setPainting(true);
    const text = sentences(t.howToPaint({ hasMouse: hasMouse() }), namesKeys() && t.howToType);
    this.analyst.say({ text, marks: mark(new Map(), 'doubt', this.doubts) }, [], true);
  }

  private askForSize(): void {
    const { view: before, shot } = this.history.now;
    const keepsPicture = (view: View): boolean => isSameSize(view, before) && view.signs === before.signs;
    openSizeSheet(before, this.context.signal, (view) =>
      this.change({ view, shot: keepsPicture(view) ? shot : undefined }),
    );
  }

  private get painter(): Painter {
    return {
      palette: this.palette,
      isPainting: () => this.isPainting,
      paint: (cells, { sign }) => this.paint([...cells], sign, true),
      preview: (cells, { sign }) => this.analyst.preview(stateOfView(painted(this.view, cells, sign))),
      tap: (cell, { sign }) => (this.isPainting ? this.paint([cell], sign, true) : this.ask(cell)),
      hold: (cell) => this.paint([cell], this.view.signs[cell] === FLAG_SIGN ? COVER_SIGN : FLAG_SIGN, this.isPainting),
    };
  }

  /** A covered cell has its reason. Any other that came from a picture can be corrected. */
  private ask(cell: number): void {
    const { state, analyst } = this;
    const hasReason = state.cells[cell] !== OPEN && !this.doubts.includes(cell) && !analyst.findings?.conflict;
    if (hasReason && !isBlank(state)) void analyst.explain(cell);
    else if (this.history.now.shot) this.screenshots.correct(cell);
    else if (hasReason) this.takeUpBrush();
    else this.showLead();
  }

  private draw(drawing: JQuery, signal: AbortSignal): Analyst {
    const { frame, wordsFor } = this.context;
    const { state } = this;
    const easel = new Easel(drawing, state, this.view.turns === true, signal);
    const words = wordsFor(drawing, easel, signal);
    bindPainting(easel, this.painter, signal);
    return new Analyst(state, easel, words, frame, signal, (cell) => this.screenshots.pointAt(cell));
  }

  private async show(): Promise<void> {
    const { bars, state } = this;
    const analyst = this.stand.putUp([fieldOfPainting(this.view), this.view.turns === true]);
    this.screenshots.show(this.history.now.shot);
    bars.showSize(this.view);
    bars.enable('undo', this.history.canUndo);
    bars.leadWithScreenshot(isBlank(state));
    const findings = await analyst.study(state, this.doubts);
    bars.enable('share', findings !== undefined && !isBlank(state));
    bars.enable(
      'playOn',
      findings !== undefined && !findings.conflict && !isUnopened(state) && !isSolved(state, findings),
    );
    if (findings) this.tell();
  }

  private showLead(): void {
    this.setPainting(false);
    if (this.analyst.findings) this.tell();
    else void this.show();
  }

  /** What matters most: how to begin, what is in doubt, or else the answer. */
  private tell(): void {
    const { analyst, state, doubts, isPainting } = this;
    if (!analyst.findings) return;
    if (doubts.length > 0) {
      const text = t.screenshot.doubts({ count: doubts.length });
      const actions = [{ label: t.screenshot.looksRight, onPress: () => this.screenshots.accept() }];
      analyst.say({ text, marks: mark(new Map(), 'doubt', doubts) }, actions, isPainting);
    } else if (!isBlank(state) || this.history.now.shot) this.tellLead(leadOf(state, analyst.findings));
    else if (isPainting) this.takeUpBrush();
    else analyst.say({ text: t.welcome, marks: new Map() });
  }

  private tellLead(lead: Lead): void {
    const { analyst, isPainting } = this;
    if (!('cell' in lead)) analyst.say(lead, lead.wantsCount ? this.countActions() : [], isPainting);
    else if (isPainting) analyst.say(lead, this.whyActions(lead), true);
    else {
      analyst.teach(lead);
      analyst.easel.tray.reveal(lead.cell, AROUND_LEAD);
    }
  }

  private whyActions(answer: Answer): Action[] {
    const onPress = (): void => {
      this.setPainting(false);
      this.analyst.teach(answer).goOn();
    };
    return (answer.reasoning?.walk.length ?? 0) > 1 ? [{ label: mines.walkButtons.why, onPress }] : [];
  }

  private countActions(): Action[] {
    const { view, shot } = this.history.now;
    const mineCount = view.mineCount === undefined ? usualCountOf(view) : undefined;
    const askFor = (label: string): Action => ({ label, onPress: () => this.askForSize() });
    if (mineCount === undefined) return [askFor(t.size.give)];
    const useUsual = (): void => this.change({ view: { ...view, mineCount }, shot });
    return [askFor(t.size.other), { label: t.size.usualShort({ count: mineCount }), onPress: useUsual }];
  }
}
