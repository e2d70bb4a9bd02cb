import type { measure } from '../lib/measure';

/** The shapes of the space for a table or a lobby, which their styles ask about. */
export const STAGE_SHAPES: Parameters<typeof measure>[0] = {
  'stage-wide': (width, _, rem) => width >= 36 * rem,
  'stage-large': (width, height, rem) => Math.min(width, height) >= 36 * rem,
  'stage-flat': (width, height) => width >= 520 && height <= 440,
};
