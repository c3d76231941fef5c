import type { Setting } from '../../platform/storage/settings.ts';
import { barButton, pressable } from '../controls/buttons.ts';
import { PLAY, SEND } from '../controls/icons.ts';
import type { Maker, Shelf } from '../game/making.ts';
import type { WorkbenchContext } from '../game/workbench.ts';
import { t } from '../locales/index.ts';
import { History } from './history.ts';
import type { Palette } from './palette.ts';
import { undoKey } from './undo-key.ts';

/** What a game gives the editor of its boards. */
export interface EditorParts<Draft, Setup> extends Pick<Maker<Setup>, 'invitation' | 'pictureOf'> {
  setting: Setting<Draft>;
  palette: Palette;
  labels: { terms: string; play: string };
  setupOf(draft: Draft): Setup;
  draftOf(setup: Setup): Draft;
  openTermsSheet(draft: Draft, signal: AbortSignal, onChange: (draft: Draft) => void): void;
  /** Draws the draft, and says what there is to say of it. */
  show(): void;
  /** Offers it to the shelf, if it is fit to be sent. */
  send(draft: Draft): Promise<void>;
}

/** What the editors of painted boards have in common: a draft that is stored and can be undone, the keys, and the shelf. */
export class Editor<Draft, Setup> {
  readonly shelf: Shelf<Setup>;
  readonly keys: Record<'terms' | 'undo' | 'play' | 'send', JQuery>;
  private readonly history: History<Draft>;

  constructor(
    private readonly context: WorkbenchContext,
    private readonly parts: EditorParts<Draft, Setup>,
  ) {
    const { frame, signal } = context;
    const { setting, palette, labels, invitation, pictureOf, setupOf, draftOf } = parts;
    const chooseTerms = (): void => parts.openTermsSheet(this.draft, signal, (draft) => this.change(draft));
    this.history = new History(setting.get());
    this.keys = {
      terms: pressable('button.key.painting-size', chooseTerms).attr({ 'data-item': 'size', title: labels.terms }),
      undo: undoKey(() => this.undo(), frame.boardArea, signal).prop('disabled', true),
      play: barButton(labels.play, () => void this.shelf.tryOut(setupOf(this.draft)), PLAY).attr('data-item', 'play'),
      send: barButton(t.result.share, () => void parts.send(this.draft), SEND).attr('data-action', 'share'),
    };
    const { terms, undo, play, send } = this.keys;
    frame.root.addClass('painting');
    frame.tools.before(terms).append(undo);
    frame.bar.append(palette.element.append(play, send));
    this.shelf = context.shelfFor<Setup>({ invitation, pictureOf, edit: ({ setup }) => this.change(draftOf(setup)) });
    // Every change comes this way, so one from another tab is a step of the undo too.
    setting.watch((draft) => {
      if (JSON.stringify(draft) !== JSON.stringify(this.draft)) this.history.push(draft);
      undo.prop('disabled', !this.history.canUndo);
      parts.show();
    }, signal);
  }

  get draft(): Draft {
    return this.history.now;
  }

  /** A link from a try that was won sends the board of that try, whatever the draft is by now. */
  async start(): Promise<void> {
    const { parts, context, shelf } = this;
    parts.show();
    const runId = context.parameters.get('send');
    const setup = runId && (await shelf.triedBoard(runId));
    if (setup) await parts.send(parts.draftOf(setup));
  }

  change(draft: Draft): void {
    this.parts.setting.set(draft);
  }

  private undo(): void {
    this.history.undo();
    this.change(this.draft);
  }
}
