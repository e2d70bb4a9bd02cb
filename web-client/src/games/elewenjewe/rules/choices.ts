import type { Rules } from '../types';
import { t } from './strings';

export type Choice = keyof typeof t.choices;

export const valuesOf = (option: Choice): Record<string, [name: string, line: string]> =>
  t.choices[option];

/** The line that explains what these rules have chosen for an option. */
export const lineFor = (rules: Rules, option: Choice): string =>
  valuesOf(option)[rules[option]]?.[1] ?? '';
