import { i18n } from '../../main/contract/language';

export function percentText(share: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return share.toLocaleString(i18n.locale, { style: 'percent', ...digits });
}
