// Finding the parts of a game that cover one another, or that are cut off.

import type { Game } from "./game";

/** What a player sees of a game's controls and words. */
export interface Layout {
  /** The name of each part that shows. */
  shown: string[];
  faults: string[];
}

export function layoutOf(game: Game): Promise<Layout> {
  return game.root.evaluate((root) => {
    const CONTROLS = "button, select, input, summary, doom-stick, .doom-hint, .doom-paused, .site-header a";
    // The tally takes the status bar's place.
    const WORDS = `.doom-message doom-text > :not(.doom-visually-hidden), .doom-map-bar > doom-text, doom-image,
      .doom-notices p, [role=timer], .doom-screen:not([data-image]) :is([data-part=health], [data-part=ammo])`;
    const faults: string[] = [];

    const nameOf = (part: Element) => {
      if (part.closest(".doom-message")) return "message";
      if (part.localName === "doom-image") return "tally";
      return part.getAttribute("aria-label") ?? part.getAttribute("data-part") ?? part.textContent ?? "";
    };
    const intersect = (a: DOMRect, b: DOMRect) => {
      const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
      return new DOMRect(x, y, Math.min(a.right, b.right) - x, Math.min(a.bottom, b.bottom) - y);
    };
    const isEmpty = ({ width, height }: DOMRect) => width < 1 || height < 1;

    /** The part's box, less what a list has scrolled away. Whatever else cuts it off is a fault. */
    const boxOf = (part: Element) => {
      let box = part.getBoundingClientRect();
      for (let outer = part.parentElement; outer && root.contains(outer); outer = outer.parentElement) {
        const { overflowY } = getComputedStyle(outer);
        if (overflowY === "visible" || isEmpty(box)) continue;
        const left = intersect(box, outer.getBoundingClientRect());
        const isCut = box.width - left.width > 1 || (overflowY !== "auto" && box.height - left.height > 1);
        if (isCut) faults.push(`${nameOf(part)} is cut off`);
        box = left;
      }
      return box;
    };

    const parts = [...document.querySelectorAll(`:is(.doom, .site-header) :is(${CONTROLS}, ${WORDS})`)]
      .filter((part) => part.checkVisibility() && !part.closest("doom-insert"))
      .map((part) => ({ part, name: nameOf(part), box: boxOf(part), isControl: part.matches(CONTROLS) }))
      .filter(({ box }) => !isEmpty(box));

    for (const [index, a] of parts.entries()) {
      for (const b of parts.slice(index + 1)) {
        const mustBeApart = a.isControl || b.isControl;
        if (mustBeApart && !isEmpty(intersect(a.box, b.box))) faults.push(`${a.name} overlaps ${b.name}`);
      }
      // A host's page may be taller than the window.
      const [x, y] = [a.box.x + a.box.width / 2, a.box.y + a.box.height / 2];
      const hit = document.elementFromPoint(x, y);
      const takesClicks = a.isControl && getComputedStyle(a.part).pointerEvents !== "none";
      if (takesClicks && hit && !a.part.contains(hit)) faults.push(`${a.name} lies under ${hit.className}`);
    }
    return { shown: parts.map(({ name }) => name), faults };
  });
}
