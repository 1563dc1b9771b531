/** Syntax and styles are rewritten for these. The README and the message in `src/app.html` name the same versions. */
export const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'firefox127', 'chrome111'];
