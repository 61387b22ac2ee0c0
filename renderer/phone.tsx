// The entry of the page that phones open. It holds only what joining needs: the table, the cards
// and the sounds are fetched once the player acts.
import './phone/phone.css';
import { render } from 'preact';
import { connect } from './link/booth';
import { followLinks } from './phone/join/links';
import { openBridge } from './phone/link/bridge';
import { letBackCloseDialogs } from './phone/parts/back';
import { PhoneScreen } from './phone/phone-screen';
import { shareTheme } from './stage/theme';

shareTheme();
letBackCloseDialogs();
document.getElementById('too-old')?.remove();
render(<PhoneScreen />, document.getElementById('screen') as HTMLElement);
void connect(openBridge()).then(followLinks);
