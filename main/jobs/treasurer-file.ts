import { brandingOf } from '../fair/charity/pictures';
import { raffleDraws } from '../fair/charity/raffle';
import { allTopUps } from '../fair/charity/top-ups';
import { loadFair } from '../fair/fair-record';
import { treasurersSheetHtml } from '../files/treasurer/sheet';
import { treasurersWorkbook } from '../files/treasurer/workbook';
import type { Store } from '../storage/store';

/** The gifts and the raffle, all read at one moment. For a PDF it is the page to print. */
export async function treasurerFile(
  store: Store,
  format: 'pdf' | 'xlsx',
): Promise<string | Uint8Array> {
  const report = store.transaction(() => {
    const fair = loadFair(store);
    return {
      fair: { name: fair.name, final: fair.state === 'finalised', rehearsal: fair.rehearsal },
      branding: brandingOf(store),
      topUps: allTopUps(store),
      rafflePrizes: fair.settings.rafflePrizes,
      draws: raffleDraws(store, 'staff_name'),
    };
  });
  return format === 'pdf' ? treasurersSheetHtml(report) : treasurersWorkbook(report);
}
