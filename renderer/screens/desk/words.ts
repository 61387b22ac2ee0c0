export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}

export function dayOf(at: number): string {
  return new Date(at).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

export function timeOf(at: number): string {
  return new Date(at).toLocaleTimeString('en-GB', { timeStyle: 'short' });
}
