import { LANGUAGE_NAMES, LANGUAGES, languageSetting } from '../../platform/language.ts';
import { choiceRow, section, selectRow } from '../../ui/controls.ts';
import { THEMES, themeSetting } from '../../ui/theme.ts';
import { inAccentOf, loadAllGames } from '../games.ts';
import { homeTexts } from '../home/texts/index.ts';
import { drawPage } from '../page.ts';
import type { Route } from '../router.ts';
import { t } from '../texts/index.ts';
import { dataSection } from './data-section.ts';
import { feedbackRows } from './feedback-rows.ts';

export async function showSettings({ root, signal }: Route): Promise<void> {
  const games = await loadAllGames();
  if (signal.aborted) return;
  const themes = THEMES.map((theme) => [theme, t.settings.themes[theme]] as const);
  const languages = LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]] as const);
  drawPage(
    root,
    homeTexts.settings,
    section(
      t.settings.general,
      choiceRow(t.settings.theme, themeSetting, themes),
      selectRow(t.settings.language, languageSetting, [['auto', t.settings.themes.system], ...languages]),
      ...feedbackRows(),
    ),
    ...[...games].map(([card, game]) => game.settings && inAccentOf(card, section(card.name(), ...game.settings()))),
    dataSection(signal),
  );
}
