export { readStake } from '../../../shared/betting/stake.ts';
