/** Of one reading. A longer recording is read in parts. */
export const MOST_MINUTES = 30;
/** 4K. A decoder holds a dozen pictures at once. */
export const MOST_PIXELS = 4096 * 2304;
