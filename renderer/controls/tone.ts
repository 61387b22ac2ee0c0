/** The class that colours an amount. */
export function toneOf(cents: number): string {
  return cents > 0 ? 'gain' : cents < 0 ? 'loss' : '';
}
