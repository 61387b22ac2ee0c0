import { t } from '@lingui/core/macro';
import { view } from '../link/booth';
import { useQuery } from '../link/use-query';

/** The words for a button that opens the designer, or null if there is nothing to do in it. */
export function useDesignerOffer(on?: unknown): string | null {
  const { name, state, settings } = view().fair;
  const offer = useQuery(
    'designing',
    {},
    { on: JSON.stringify([name, state, settings.designing, on]) },
  );
  if (offer?.mayStart) return t`Design a game`;
  return offer?.mayOpen ? t`Our stall` : null;
}
