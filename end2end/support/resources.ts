import type { Page } from "@playwright/test";

/** How many of each thing that needs freeing a page holds. */
export type Resources = Record<
  "objectUrls" | "frames" | "timers" | "listeners" | "observers" | "audio",
  number
>;

/** Call it before the page loads. The function that it returns counts what is held at that moment. */
export async function watchResources(page: Page): Promise<() => Promise<Resources>> {
  await page.addInitScript(install);
  return () => page.evaluate(() => Reflect.get(window, "heldResources")() as Resources);
}

function install(): void {
  type Spy = (self: unknown, result: unknown, parameters: unknown[]) => void;
  const spy = (owner: object, name: string, after: Spy) => {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: unknown, ...parameters: unknown[]) {
      const result = original.apply(this, parameters);
      after(this, result, parameters);
      return result;
    });
  };
  const [objectUrls, frames, timers, observers] = [0, 1, 2, 3].map(() => new Set<unknown>());
  spy(URL, "createObjectURL", (_, url) => objectUrls.add(url));
  spy(URL, "revokeObjectURL", (_, __, [url]) => objectUrls.delete(url));
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    spy(prototype, "observe", (observer) => observers.add(observer));
    spy(prototype, "disconnect", (observer) => observers.delete(observer));
  }

  for (const [pending, start, cancel] of [
    [frames, "requestAnimationFrame", "cancelAnimationFrame"],
    [timers, "setTimeout", "clearTimeout"],
  ] as const) {
    const original = Reflect.get(window, start) as (...parameters: unknown[]) => number;
    Reflect.set(window, start, (callback: (time: number) => void, delay?: number) => {
      const id = original((time: number) => pending.delete(id) && callback(time), delay);
      pending.add(id);
      return id;
    });
    spy(window, cancel, (_, __, [id]) => pending.delete(id));
  }
  spy(window, "setInterval", (_, id) => timers.add(id));
  spy(window, "clearInterval", (_, __, [id]) => timers.delete(id));

  // A listener on an element goes with the element.
  let listeners: unknown[][] = [];
  spy(EventTarget.prototype, "addEventListener", (target, _, [kind, listener]) => {
    if (target === window || target === document) listeners.push([target, kind, listener]);
  });
  spy(EventTarget.prototype, "removeEventListener", (target, _, [kind, listener]) => {
    listeners = listeners.filter((held) => held[0] !== target || held[1] !== kind || held[2] !== listener);
  });

  const contexts: AudioContext[] = [];
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      contexts.push(this);
    }
  };

  Reflect.set(window, "heldResources", () => ({
    objectUrls: objectUrls.size,
    frames: frames.size,
    timers: timers.size,
    listeners: listeners.length,
    observers: observers.size,
    audio: contexts.filter((context) => context.state !== "closed").length,
  }));
}
