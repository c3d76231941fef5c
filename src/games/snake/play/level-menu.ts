import { button } from '../../../ui/controls/buttons.ts';
import { PLAY, SLIDERS, WATCH } from '../../../ui/controls/icons.ts';
import { type Child, el } from '../../../ui/dom/elements.ts';
import type { Launcher } from '../../../ui/game/deal.ts';
import { t } from '../locales/index.ts';
import { MIX_NAMES, type Mix, type MixName, NAMED_MIXES, nameOf } from '../rules/mixes.ts';
import { OPPONENTS, type Setup, SIZE_NAMES, SIZES, SPEEDS, type Speed } from '../rules/setup.ts';
import { mixSetting, modeSetting, opponentSetting, sizeSetting, speedSetting } from '../settings.ts';
import { GHOST } from '../view/icons.ts';
import { briefRules, mixName } from '../view/level-name.ts';
import { opponentPicture, pictureChoice, sizePicture, speedPicture } from '../view/pictures/level-pictures.ts';
import { modePicture } from '../view/pictures/mode-picture.ts';
import { newField, perfectField, race } from './deals.ts';
import { canChoose, chooseMix, chosenLevel, chosenMix, chosenSpeed, hasBest } from './levels.ts';
import { openMixer } from './mixer.ts';

export function levelMenu({ start, signal }: Launcher<Setup>): Child[] {
  const play = (): void => void start(newField(chosenLevel()));
  const rule = el('p.snake-rule', { 'aria-live': 'polite' });
  const playKey = button(t.levelMenu.play, play, PLAY).addClass('primary');
  const raceKey = button(t.ghost.raceBest, () => start(race(chosenLevel())), GHOST);
  const mixerKey = button(t.levelMenu.ownMix, () => openMixer(play, signal), SLIDERS);
  const watchKey = button(t.autopilot.watch, () => start(perfectField(chosenLevel())), WATCH);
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
    rule.text(name ? briefRules(mix) || plainRule : (mixName(mix) ?? ''));
    raceKey.prop('hidden', !hasBest(chosenLevel()));
  };
  for (const setting of [modeSetting, mixSetting, opponentSetting, sizeSetting, speedSetting])
    setting.watch(refresh, signal);
  refresh();

  const sizes = SIZE_NAMES.map(
    (size) => [size, `${SIZES[size].width}×${SIZES[size].height}`, sizePicture(SIZES[size])] as const,
  );
  const speeds = SPEEDS.map((speed) => [speed, t.level.speeds[speed], speedPicture(speed)] as const);
  const names = { ...t.level.bots, ...t.levelMenu.opponents };
  const opponents = (['nobody', ...OPPONENTS] as const).map((who) => [who, names[who], opponentPicture(who)] as const);
  return [
    el(
      '.snake-levels',
      el('.snake-modes', mixes, mixerKey),
      rule,
      pictureChoice(t.level.duel, opponentSetting, opponents).addClass('snake-opponents'),
      pictureChoice(t.levelMenu.size, sizeSetting, sizes),
      pictureChoice<Speed>(t.levelMenu.speed, { get: chosenSpeed, set: speedSetting.set }, speeds),
    ),
    // Games of another kind than the chosen level.
    el('.snake-others', watchKey),
    el('.buttons.snake-start', playKey, raceKey),
  ];
}
