import { handOver } from '../../../analysis/handover';
import type { GameReplay } from '../../replay';
import type { Types } from '../types';

export default {
  secrets: false,
  scores(review) {
    const { ending, captured } = review as Types['review'];
    return ending?.scores ?? captured;
  },
  asides: ['offer', 'decline'],
  timedOut: (entry) => entry.do === 'timeout',
  analyse: handOver,
} satisfies GameReplay;
