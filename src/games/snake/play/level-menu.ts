import { button, pressable } from '../../../ui/controls/buttons.ts';
import { FORWARD, icon, PLAY, SLIDERS } from '../../../ui/controls/icons.ts';
import { section } from '../../../ui/controls/rows.ts';
import { type Child, el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { t } from '../locales/index.ts';
import { MIX_NAMES, type Mix, type MixName, mixOf, NAMED_MIXES, nameOf } from '../rules/mixes.ts';
import { partsOf, type Setup } from '../rules/setup.ts';
import { mixSetting, modeSetting, opponentSetting, sizeSetting, speedSetting } from '../settings.ts';
import { GHOST } from '../view/icons.ts';
import { briefRules, mixName } from '../view/level-name.ts';
import { pictureChoice } from '../view/pictures/level-pictures.ts';
import { modePicture } from '../view/pictures/mode-picture.ts';
import { newField, race } from './deals.ts';
import { describeTerms, openTerms } from './level-terms.ts';
import { canChoose, chooseMix, chosenLevel, chosenMix, hasBest } from './levels.ts';
import { openMixer } from './mixer.ts';

export function levelMenu({ start, signal }: Launcher<Setup>): Child[] {
  const play = (): void => void start(newField(chosenLevel()));
  const rule = el('p.snake-rule', { 'aria-live': 'polite' });
  const playKey = button(t.levelMenu.play, play, PLAY).addClass('primary');
  const raceKey = button(t.ghost.raceBest, () => start(race(chosenLevel())), GHOST);
  const mixerKey = button(t.levelMenu.ownMix, () => openMixer(play, signal), SLIDERS);
  const terms = el('b');
  const termsRow = pressable(
    'button.row',
    () => openTerms(play, signal),
    el('span.row-label', el('small', t.levelMenu.terms), terms),
    icon(FORWARD),
  ).attr('data-item', 'terms');
  const mixes = pictureChoice(
    t.levelMenu.mode,
    { get: () => nameOf(chosenMix()), set: (name: MixName) => chooseMix(NAMED_MIXES[name]) },
    MIX_NAMES.map((name) => [name, mixName(NAMED_MIXES[name]) ?? name, modePicture(name, signal)] as const),
  );
  const refresh = (): void => {
    const mix = chosenMix();
    const name = nameOf(mix);
    mixes.find('input').val(name ? [name] : []);
    for (const known of MIX_NAMES)
      mixes.find(`[value=${known}]`).prop('disabled', !(NAMED_MIXES[known] as Mix).every(canChoose));
    mixerKey.toggleClass('primary', !name);
    const plainRule = opponentSetting.get() === 'nobody' ? t.level.classicRule : t.level.duelRule;
    const played = mixOf(partsOf(chosenLevel()));
    rule.text(name ? briefRules(played) || plainRule : (mixName(played) ?? ''));
    terms.text(describeTerms());
    raceKey.prop('hidden', !hasBest(chosenLevel()));
  };
  for (const setting of [modeSetting, mixSetting, opponentSetting, sizeSetting, speedSetting])
    setting.watch(refresh, signal);
  refresh();

  return [
    el('.snake-levels', el('.snake-modes', mixes, mixerKey), rule),
    section(undefined, termsRow),
    el('.buttons.snake-start', playKey, raceKey),
  ];
}
