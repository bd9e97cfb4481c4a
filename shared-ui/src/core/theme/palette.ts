import type { Preferences } from '@portal/shared-contracts/host';

/** Deep teal on cool grey, with one amber accent. Every text colour has 4.5:1 on its background. */
const light = {
  brand: '#0a6c74',
  'brand-soft': '#e1f1f2',
  'on-brand': '#ffffff',
  accent: '#f2a33c',
  canvas: '#f4f6f8',
  surface: '#ffffff',
  sunken: '#eef2f5',
  border: '#dde3e8',
  'border-strong': '#bcc7d0',
  text: '#16232e',
  muted: '#566573',
  good: '#17703e',
  'good-soft': '#e2f4e8',
  warn: '#855400',
  'warn-soft': '#fdf1d8',
  bad: '#b3261e',
  'bad-soft': '#fdeae8',
  info: '#1b5cad',
  'info-soft': '#e5effc',
  nav: '#0f2430',
  'nav-raised': '#1c3a49',
  'nav-text': '#c3d1da',
};

const dark: typeof light = {
  brand: '#4cc3c9',
  'brand-soft': '#12343a',
  'on-brand': '#06262a',
  accent: '#f2a33c',
  canvas: '#0e151b',
  surface: '#16202a',
  sunken: '#1d2a36',
  border: '#293846',
  'border-strong': '#435666',
  text: '#e6edf2',
  muted: '#9cadba',
  good: '#6bd494',
  'good-soft': '#143323',
  warn: '#f0bd62',
  'warn-soft': '#382a10',
  bad: '#ff9c94',
  'bad-soft': '#3d1d1c',
  info: '#8bbcfb',
  'info-soft': '#162c49',
  nav: '#0a1015',
  'nav-raised': '#1a2834',
  'nav-text': '#b3c2cd',
};

export const PALETTES = { light, dark };

/** Each variable holds both colours, so that printing can use the light ones in either theme. */
export const PALETTE_VARIABLES = (Object.keys(light) as (keyof typeof light)[]).map(
  (name) => [`--color-${name}`, `light-dark(${light[name]}, ${dark[name]})`] as const,
);

/** Gives stylesheets the palette as `--color-<name>`, so that they and antd share one source. */
export function applyPalette(theme: Preferences['theme']): void {
  const { style, dataset } = document.documentElement;
  for (const [name, value] of PALETTE_VARIABLES) style.setProperty(name, value);
  style.colorScheme = theme;
  dataset.theme = theme;
}
