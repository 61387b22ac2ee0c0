import { signal } from '@preact/signals';

/** The name of the desk's page that is showing. */
export const deskPage = signal('Fair');
