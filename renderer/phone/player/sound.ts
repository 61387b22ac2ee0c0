// A hall of 300 phones must be silent unless their owners ask, and no sound is fetched until then.
import { signal } from '@preact/signals';
import { setVolume } from '../../stage/sound';
import { recall, remember } from '../link/storage';

const VOLUME = 0.8;

export const isSoundOn = signal(false);

export function switchSound(isOn: boolean): void {
  isSoundOn.value = isOn;
  remember('sound', isOn ? 'on' : 'off');
  setVolume(VOLUME, !isOn);
}

export function restoreSound(): void {
  if (recall('sound') === 'on') switchSound(true);
}
