import './delay-notice.css';
import { delayedFiles } from '../platform/on-demand.ts';

/** Says why something that was asked for has not opened yet. */
export const DelayNotice = () =>
  delayedFiles.value > 0 ? (
    <p class="delay-notice" role="status" data-tint="orange">
      Part of the page has not loaded. Trying again…
    </p>
  ) : null;
