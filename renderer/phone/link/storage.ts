// What the page keeps between visits. Where a browser refuses storage, the tab's own history entry
// holds it instead, which still outlasts a reload.

export type Kept = 'browser' | 'token' | 'key' | 'sound' | 'team-code' | `seen ${string}`;

interface TabState {
  kept?: Partial<Record<Kept, string>>;
}

const inTab = { ...(history.state as TabState | null)?.kept };

export const storageName = (name: Kept): string => `chance-fair ${name}`;

export function recall(name: Kept): string | null {
  try {
    return inTab[name] ?? localStorage.getItem(storageName(name));
  } catch {
    return null;
  }
}

function keepInTab(): void {
  history.replaceState({ ...history.state, kept: inTab }, '');
}

export function remember(name: Kept, value: string): void {
  try {
    localStorage.setItem(storageName(name), value);
    delete inTab[name];
  } catch {
    inTab[name] = value;
  }
  keepInTab();
}

addEventListener('popstate', keepInTab);
