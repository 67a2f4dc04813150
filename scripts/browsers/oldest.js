/** The oldest browsers that the page supports. OBS 30 is Chromium 103. */
export const OLDEST_BROWSERS = { chrome: '103', firefox: '115', safari: '16.4', ios: '16.4' };
