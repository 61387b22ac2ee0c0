import { AxeBuilder } from '@axe-core/playwright';

/** Axe's findings on what is on screen now, one line each. */
export async function accessibilityFaults(page) {
  // Electron cannot open the blank page that axe otherwise asks for.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.any[0]?.message ?? ''}`),
  );
}
