/** Apart from the reader, so that a page can refuse a picture before it decodes it or loads the reader. */
export const MOST_MEGAPIXELS = 40;
