import { copyFileSync } from 'node:fs';
import { TestFair } from '../support/test-fair';

/** The app, open on a copy of that format's fixture. */
export function storedFair(format) {
  const fair = new TestFair();
  fair.stop();
  const file = fair.folder.at('fairs', `format-${format}.sqlite`);
  copyFileSync(`test/fixtures/format-${format}.sqlite`, file);
  copyFileSync('test/fixtures/format-1-staff.json', fair.folder.at('staff.json'));
  fair.folder.makeCurrent(file);
  fair.start();
  // Past the request ids whose replies the file holds.
  fair.requestCount = 1000;
  return fair;
}
