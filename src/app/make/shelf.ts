import './shelf.css';
import * as v from 'valibot';
import { localDay } from '../../core/day.ts';
import { FORMAT } from '../../core/fields.ts';
import type { Made } from '../../core/made.ts';
import { idOfMade, writeMadeCode } from '../../core/made-link.ts';
import type { Player } from '../../core/player.ts';
import { boardHash } from '../../core/rules.ts';
import { formatExactTime } from '../../platform/format.ts';
import { linkTo } from '../../platform/hand-over.ts';
import { reportFailedRead, reportIfPartial } from '../../platform/storage/listing.ts';
import { addMade, listMade, removeMade } from '../../platform/storage/made.ts';
import { readReplay } from '../../platform/storage/replays.ts';
import { allResults, recentResults } from '../../platform/storage/results.ts';
import { withBusySign } from '../../ui/controls/busy-sign.ts';
import { barButton, button, iconButton, pressable } from '../../ui/controls/buttons.ts';
import { BIN, FORWARD, icon, LOCK, PLAY, SEND, SLIDERS } from '../../ui/controls/icons.ts';
import { section } from '../../ui/controls/rows.ts';
import { type Child, el } from '../../ui/dom/elements.ts';
import type { GameCard } from '../../ui/game/card.ts';
import type { Game } from '../../ui/game/game.ts';
import type { Maker, Shelf } from '../../ui/game/making.ts';
import { t as app } from '../../ui/locales/index.ts';
import { relaxedSetting } from '../../ui/look/relaxed.ts';
import { navigate } from '../../ui/navigation/history.ts';
import { sendFile } from '../../ui/sheets/send-file.ts';
import { ask, openSheet, type Sheet } from '../../ui/sheets/sheet.ts';
import { fromLine } from '../friends/from-line.ts';
import { nicknameSetting, playerIdSetting } from '../friends/names.ts';
import { prepareSharing } from '../friends/sharing.ts';
import { formatShortDay } from '../wording/results.ts';
import { linkFile } from './link-file.ts';
import { t } from './locales/index.ts';

const SHELF = 'M3 20h18M5 20V9h4v11M9 20V5h4v15M14.5 9.5l3.5-1 3 11';

const captionOf = ({ words, win }: Made): string | undefined =>
  win && !relaxedSetting.get() ? app.game.toBeat({ figure: formatExactTime(win.time) }) : words;

function playerIfKnown(): Player | undefined {
  const id = playerIdSetting.get();
  return id ? { id, name: nicknameSetting.get() } : undefined;
}

/** What was made with one game's editor: the list of it, and the sheet from which each is sent. */
export class GameShelf<Setup> implements Shelf<Setup> {
  readonly key = iconButton(t.shelf, () => void this.showList(), SHELF).attr('data-item', 'shelf');
  /** Read once, as an editor asks for its wins at every stroke. */
  private keptAtFirst?: Promise<Made<Setup>[]>;

  constructor(
    private readonly card: GameCard,
    private readonly game: Game<Setup>,
    private readonly maker: Maker<Setup>,
    private readonly boardArea: JQuery,
    private readonly signal: AbortSignal,
  ) {}

  async offer(parts: Parameters<Shelf<Setup>['offer']>[0]): Promise<void> {
    const { card, game } = this;
    const { rules } = game;
    const id = parts.id ?? idOfMade(rules, parts.setup);
    const made = { ...parts, format: FORMAT, id, game: card.id, rules: rules.version, addedAt: Date.now() } as const;
    await addMade(made);
    await this.showOne(made, t.ready, true);
  }

  async tryOut(setup: Setup): Promise<void> {
    const { card, game, signal } = this;
    const code = await writeMadeCode({ game: card.id, rules: game.rules.version, setup });
    if (!signal.aborted) navigate(`#/${card.id}?trial=${code}`);
  }

  async triedBoard(runId: string): Promise<Setup | undefined> {
    const run = await readReplay(runId).catch(reportFailedRead);
    const parsed = v.safeParse(this.game.rules.setupSchema, run?.setup);
    return parsed.success && run?.purpose.kind === 'trial' ? parsed.output : undefined;
  }

  async winOn(setup: Setup): Promise<Made['win']> {
    const { rules } = this.game;
    const board = boardHash(rules, setup);
    this.keptAtFirst ??= this.readKept();
    const sent = (await this.keptAtFirst).find((made) => made.win && boardHash(rules, made.setup) === board);
    if (sent) return sent.win;
    const [quickest] = recentResults()
      .filter((result) => result.purpose.kind === 'trial' && result.board === board && result.outcome === 'won')
      .sort((one, other) => one.time - other.time);
    const run = quickest && (await readReplay(quickest.id).catch(reportFailedRead));
    return run && { log: run.log, time: run.time };
  }

  private async readKept(): Promise<Made<Setup>[]> {
    return reportIfPartial(await listMade()).filter(
      (made): made is Made<Setup> => made.game === this.card.id && v.is(this.game.rules.setupSchema, made.setup),
    );
  }

  private async routeTo(made: Made<Setup>, from?: Player): Promise<string | undefined> {
    const { card, maker } = this;
    const query = maker.queryOf ? await maker.queryOf(made, from) : `made=${await writeMadeCode(made, from)}`;
    return query && `#/${card.id}?${query}`;
  }

  private nameOf({ setup }: Made<Setup>): string {
    return this.game.levelName(this.game.rules.level(setup));
  }

  private async showList(): Promise<void> {
    const { maker } = this;
    const slowly = <Value>(work: Promise<Value>): Promise<Value> =>
      withBusySign(work, this.boardArea, this.signal, app.working);
    const all = await slowly(this.readKept());
    const results = all.some(({ isReceived }) => isReceived) ? await slowly(allResults()) : [];
    const wonIds = new Set(results.map(({ purpose, outcome }) => outcome === 'won' && 'id' in purpose && purpose.id));
    const isWrapped = ({ id, isReceived }: Made): boolean => isReceived === true && !wonIds.has(id);

    openSheet({ title: t.shelf, signal: this.signal }, ({ close, signal }) => {
      const row = (made: Made<Setup>): JQuery => {
        const title = fromLine(made.from) || this.nameOf(made);
        const open = (): void => {
          close();
          void this.showOne(made, title, false, isWrapped(made));
        };
        const words = isWrapped(made) ? t.unsolved : captionOf(made);
        return pressable(
          'button.row.made-row',
          open,
          el('span.made-picture', isWrapped(made) ? icon(LOCK) : maker.pictureOf(made, signal)),
          el('span.row-label', title, words && el('small', { dir: 'auto' }, words)),
          el('small', formatShortDay(localDay(new Date(made.addedAt)))),
          icon(FORWARD),
        ).attr('data-made', made.id);
      };
      const group = (heading: string, items: Made<Setup>[]): Child =>
        items.length > 0 && section(heading, ...items.map(row));
      const [own, received] = [undefined, true].map((kind) => all.filter(({ isReceived }) => isReceived === kind));
      return [all.length === 0 && el('p', t.empty), group(t.own, own), group(t.received, received)];
    });
  }

  private async showOne(made: Made<Setup>, title: string, isNew: boolean, isWrapped = false): Promise<void> {
    const { maker } = this;
    const route = await this.routeTo(made, made.isReceived ? made.from : playerIfKnown());
    openSheet({ title, signal: this.signal }, (sheet) => {
      const edit = (): void => {
        sheet.close();
        maker.edit?.(made);
      };
      return [
        !isWrapped &&
          el(
            '.made-preview',
            el('span.made-picture', maker.pictureOf(made, sheet.signal)),
            el('div', el('p.made-words', { dir: 'auto' }, captionOf(made)), isNew && el('small', t.kept)),
          ),
        !route && el('p', t.gone),
        el(
          '.key-row.made-keys',
          route && barButton(t.play, () => navigate(route), PLAY).attr('data-item', 'play'),
          !isNew && maker.edit && barButton(t.edit, edit, SLIDERS).attr('data-item', 'edit'),
          !isNew && barButton(t.remove, () => void this.remove(made, sheet), BIN).attr('data-item', 'remove'),
        ),
        ...(route && !made.isReceived ? this.waysToSend(made, route, sheet) : []),
      ];
    });
  }

  private waysToSend(made: Made<Setup>, route: string, { close }: Sheet): Child[] {
    const { maker, signal } = this;
    const { invitation, warning, fileName } = maker;
    const writeLink = async (from: Player): Promise<string> => linkTo((await this.routeTo(made, from)) ?? route);
    const share = prepareSharing(invitation, writeLink, signal);
    const sendLink = (): void => {
      close();
      share();
    };
    const file = fileName && linkFile(fileName, invitation, linkTo(route));
    return [
      warning && el('p.made-warning', warning),
      file && el('p.note', t.fileNote),
      el(
        '.buttons',
        file && button(t.sendFile, () => void sendFile(file, signal)).attr('data-item', 'file'),
        button(t.sendLink, sendLink, SEND).addClass('primary').attr('data-action', 'confirm'),
      ),
    ];
  }

  private async remove(made: Made<Setup>, { close, signal }: Sheet): Promise<void> {
    if (!(await ask({ title: t.removeTitle, text: t.removeText, yes: t.remove }, signal))) return;
    await removeMade(made.id);
    await this.maker.forget?.(made);
    close();
    await this.showList();
  }
}
