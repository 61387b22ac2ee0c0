import '@fontsource/inter/500.css';
import '@fontsource/inter/700.css';
import '@fontsource/playfair-display/700.css';
import '@fontsource/playfair-display/900.css';
import playfairBold from '@fontsource/playfair-display/files/playfair-display-latin-700-normal.woff2';
import playfairBlack from '@fontsource/playfair-display/files/playfair-display-latin-900-normal.woff2';

export const PALETTE = {
  felt: '#0d5a3c',
  feltLight: '#14744d',
  feltDark: '#06301f',
  night: '#0a1410',
  wood: '#4a2413',
  woodLight: '#7d4220',
  woodDark: '#241008',
  brass: '#d9b45b',
  brassLight: '#f3dd9a',
  brassDark: '#86621f',
  cream: '#f7f0dc',
  ink: '#17130e',
  red: '#b3202c',
  redDark: '#6d1019',
  zeroGreen: '#0c7d45',
  win: '#8be3a4',
  lose: '#ff9d94',
} as const;

/** All are light, so they stand out on felt, red and black, and carry text in ink. */
export const SEAT_COLOURS = [
  '#ffd23f',
  '#45b5ff',
  '#ff8a33',
  '#b592ff',
  '#3fe0cf',
  '#ff85bd',
  '#b2e845',
] as const;

const LINING_FIGURES = 'Playfair Figures';

export const DISPLAY_FONT = `"${LINING_FIGURES}", "Playfair Display", Georgia, serif`;
export const TEXT_FONT = 'Inter, system-ui, sans-serif';

/** The DOM takes its colours and faces from the same place as the canvas. */
export function shareTheme(): void {
  const theme = { ...PALETTE, displayFont: DISPLAY_FONT, textFont: TEXT_FONT };
  for (const [name, value] of Object.entries(theme)) {
    const property = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    document.documentElement.style.setProperty(property, value);
  }
}

/** A canvas cannot ask for lining figures, so the digits get a face that always has them. */
function addLiningFigures(weight: string, url: string): void {
  const descriptors = { weight, unicodeRange: 'U+30-39', featureSettings: '"lnum"' };
  document.fonts.add(new FontFace(LINING_FIGURES, `url("${url}")`, descriptors));
}

async function loadEveryFace(): Promise<void> {
  addLiningFigures('700', playfairBold);
  addLiningFigures('900', playfairBlack);
  const fonts = [
    `500 1em ${TEXT_FONT}`,
    `700 1em ${TEXT_FONT}`,
    `700 1em ${DISPLAY_FONT}`,
    `900 1em ${DISPLAY_FONT}`,
  ];
  await Promise.all(fonts.map((font) => document.fonts.load(font, 'A0')));
}

let loading: Promise<void> | undefined;

/** A canvas does not wait for fonts, so await this before painting. */
export function loadFonts(): Promise<void> {
  return (loading ??= loadEveryFace());
}
