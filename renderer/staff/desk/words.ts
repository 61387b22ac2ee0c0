export { counted } from '../../../main/contract/lesson/lesson-text';

export function dayOf(at: number): string {
  return new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

export function timeOf(at: number): string {
  return new Date(at).toLocaleTimeString(undefined, { timeStyle: 'short' });
}
