export const THEMES = ['stairs', 'sandwich', 'turn', 'tail', 'digging', 'row13', 'colours'] as const;
export type Theme = (typeof THEMES)[number];

export const themeNamed = (name: string | null): Theme | undefined => THEMES.find((theme) => theme === name);
