// Test files share their modules. Each starts from the same language, and with no odds worked out,
// whatever ran before it.
import { setLocale } from '../../main/contract/language';
import { forgetAnalyses } from '../../main/games/blackjack/odds/analysis';
import { addEveryCatalogue } from '../../main/jobs/catalogues';

addEveryCatalogue();
setLocale({});
forgetAnalyses();
