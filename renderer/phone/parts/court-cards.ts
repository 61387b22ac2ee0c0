import { loadCourtArt } from '../../pieces/card-art';
import { loadFonts } from '../../stage/theme';

/** All that painting any card needs. */
export function loadCards(): Promise<unknown> {
  return Promise.all([loadFonts(), loadCourtArt()]);
}
