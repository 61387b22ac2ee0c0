import { plural } from '@lingui/core/macro';

export function rankedRoundsText(left: number): string {
  return plural(left, {
    0: 'No rounds left',
    1: 'Last ranked round',
    other: '# ranked rounds left',
  });
}
