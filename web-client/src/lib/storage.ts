// Some in-app browsers and private windows refuse storage; the page then remembers until it closes.
const unsaved = new Map<string, string>();

function shelf(area: 'localStorage' | 'sessionStorage') {
  const named = (key: string) => `elewenjewe.${key}`;
  return {
    get(key: string): string | null {
      try {
        return unsaved.get(area + key) ?? window[area].getItem(named(key));
      } catch {
        return null;
      }
    },
    set(key: string, value: string): void {
      try {
        window[area].setItem(named(key), value);
        unsaved.delete(area + key);
      } catch {
        unsaved.set(area + key, value);
      }
    },
    isUnsaved: (key: string): boolean => unsaved.has(area + key),
    remove(key: string): void {
      unsaved.delete(area + key);
      try {
        window[area].removeItem(named(key));
      } catch {
        // Nothing was stored.
      }
    },
  };
}

export const device = shelf('localStorage');
export const tab = shelf('sessionStorage');
