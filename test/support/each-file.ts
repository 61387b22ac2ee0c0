// Test files share their modules, so each starts from the same language whatever ran before it.
import { setLocale } from '../../main/contract/language';
import { addEveryCatalogue } from '../../main/jobs/catalogues';

addEveryCatalogue();
setLocale({});
