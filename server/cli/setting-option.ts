import { Option } from 'commander';
import type { SETTINGS } from '../config.ts';

/** The flag for a setting. Its variable and its default are applied by `readSetting`. */
export function settingOption(setting: (typeof SETTINGS)[keyof typeof SETTINGS]): Option {
  const { flag, about, variable, fallback = 'unset' } = setting;
  return new Option(flag, `${about} (${variable}, default ${fallback})`);
}
