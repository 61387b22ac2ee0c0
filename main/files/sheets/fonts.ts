import interLatin400 from '@fontsource/inter/files/inter-latin-400-normal.woff2?inline';
import interLatinExt400 from '@fontsource/inter/files/inter-latin-ext-400-normal.woff2?inline';
import interVietnamese400 from '@fontsource/inter/files/inter-vietnamese-400-normal.woff2?inline';
import interGreek400 from '@fontsource/inter/files/inter-greek-400-normal.woff2?inline';
import interCyrillic400 from '@fontsource/inter/files/inter-cyrillic-400-normal.woff2?inline';
import interLatin700 from '@fontsource/inter/files/inter-latin-700-normal.woff2?inline';
import interLatinExt700 from '@fontsource/inter/files/inter-latin-ext-700-normal.woff2?inline';
import interVietnamese700 from '@fontsource/inter/files/inter-vietnamese-700-normal.woff2?inline';
import interGreek700 from '@fontsource/inter/files/inter-greek-700-normal.woff2?inline';
import interCyrillic700 from '@fontsource/inter/files/inter-cyrillic-700-normal.woff2?inline';
import playfairLatin700 from '@fontsource/playfair-display/files/playfair-display-latin-700-normal.woff2?inline';
import playfairLatinExt700 from '@fontsource/playfair-display/files/playfair-display-latin-ext-700-normal.woff2?inline';
import playfairVietnamese700 from '@fontsource/playfair-display/files/playfair-display-vietnamese-700-normal.woff2?inline';
import playfairCyrillic700 from '@fontsource/playfair-display/files/playfair-display-cyrillic-700-normal.woff2?inline';
import UNICODE_RANGES from '@fontsource/inter/unicode.json';

type Subset = keyof typeof UNICODE_RANGES;

const FACES: { family: string; weight: number; files: Partial<Record<Subset, string>> }[] = [
  {
    family: 'Inter',
    weight: 400,
    files: {
      latin: interLatin400,
      'latin-ext': interLatinExt400,
      vietnamese: interVietnamese400,
      greek: interGreek400,
      cyrillic: interCyrillic400,
    },
  },
  {
    family: 'Inter',
    weight: 700,
    files: {
      latin: interLatin700,
      'latin-ext': interLatinExt700,
      vietnamese: interVietnamese700,
      greek: interGreek700,
      cyrillic: interCyrillic700,
    },
  },
  {
    family: 'Playfair Display',
    weight: 700,
    files: {
      latin: playfairLatin700,
      'latin-ext': playfairLatinExt700,
      vietnamese: playfairVietnamese700,
      cyrillic: playfairCyrillic700,
    },
  },
];

/** Embeds the alphabets that `text` uses. Other scripts come from the computer's own fonts. */
export function fontFaces(text: string): string {
  const rules = [];
  for (const [subset, range] of Object.entries(UNICODE_RANGES)) {
    const characters = range.replace(/(?:U\+)?([\dA-F]+),?/g, '\\u{$1}');
    if (!new RegExp(`[${characters}]`, 'u').test(text)) continue;
    for (const { family, weight, files } of FACES) {
      const url = files[subset as Subset];
      if (!url) continue;
      rules.push(
        `@font-face { font-family: '${family}'; font-weight: ${weight}; src: url(${url}); unicode-range: ${range}; }`,
      );
    }
  }
  return rules.join('\n');
}
