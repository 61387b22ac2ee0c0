// The entry of the page that phones open. It holds only what joining needs: the table, the cards
// and the sounds are fetched once the player acts.
import './phone/phone.css';
import { render } from 'preact';
import { connect } from './link/booth';
import { fetchCataloguesFrom, preferLocale } from './link/locale';
import { joiningCatalogue } from './phone/join/catalogue';
import { followLinks } from './phone/join/links';
import { openBridge } from './phone/link/bridge';
import { ownersLanguage } from './phone/link/session';
import { letBackCloseDialogs } from './phone/parts/back';
import { PhoneScreen } from './phone/phone-screen';
import { shareTheme } from './stage/theme';

function followOwner(): Promise<void> {
  const language = ownersLanguage();
  return preferLocale(language ? { language } : {});
}

shareTheme();
letBackCloseDialogs();
document.getElementById('too-old')?.remove();
fetchCataloguesFrom(joiningCatalogue);
addEventListener('languagechange', () => void followOwner());
void followOwner().then(() =>
  render(<PhoneScreen />, document.getElementById('screen') as HTMLElement),
);
void connect(openBridge()).then(followLinks);
