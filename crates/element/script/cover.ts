// The element's shadow tree: its size, and what it shows while it has no game.
//
// The game itself is in the light DOM, and only slotted here. In a shadow tree, `@property` rules are ignored, and the
// document would name the element in place of the game as what has the focus or the pointer.

export const GAME_SLOT = "game";

const STYLE = `
:host {
  display: block;
  position: relative;
  width: 100%;
  aspect-ratio: 4 / 3;
  contain: size;
  contain-intrinsic-width: 320px;
  background: #000;
}
:host([hidden]), [hidden] { display: none !important; }
::slotted(*) { position: absolute; inset: 0; }
div {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 1em;
  overflow: auto;
  color: #fff;
  font: 16px / 1.4 system-ui, sans-serif;
  text-align: center;
}
img { position: absolute; width: 100%; height: 100%; inset: 0; object-fit: cover; }
p, button { z-index: 1; margin: 0 1em; padding: 0.6em 1.2em; border-radius: 6px; background: #000c; }
p { max-width: 40em; overflow-wrap: anywhere; }
p:empty { padding: 0; position: absolute; }
button { border: 2px solid; color: inherit; font: inherit; font-weight: bold; cursor: pointer; }
button::after { content: ""; position: absolute; inset: 0; }
button:focus-visible { outline: 3px solid #fff; outline-offset: 3px; }
button[aria-disabled="true"] { border-color: transparent; font-weight: normal; cursor: progress; }
`;

export interface CoverContent {
  picture?: string | null;
  error?: string;
  button?: string;
  /** Whether the button only says what is going on. It stays, so that it keeps the focus. */
  isBusy?: boolean;
}

export class Cover {
  readonly #root: ShadowRoot;
  readonly #box = document.createElement("div");
  readonly #picture = document.createElement("img");
  readonly #error = document.createElement("p");
  readonly #button = document.createElement("button");

  constructor(host: HTMLElement, onPress: (isByMouse: boolean) => void) {
    const style = Object.assign(document.createElement("style"), { textContent: STYLE });
    const slot = Object.assign(document.createElement("slot"), { name: GAME_SLOT });
    Object.assign(this.#picture, { alt: "", loading: "lazy" });
    this.#error.setAttribute("role", "alert");
    this.#button.setAttribute("part", "button");
    // Not every browser says in a click which kind of pointer has made it.
    let isMouse = false;
    this.#button.addEventListener("pointerdown", (event) => {
      isMouse = event.pointerType === "mouse";
    });
    this.#button.addEventListener("click", (event) => onPress(isMouse && event.detail > 0));
    this.#box.append(this.#picture, this.#error, this.#button);
    this.#box.hidden = true;
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.append(style, slot, this.#box);
  }

  get hasFocus(): boolean {
    return this.#root.activeElement === this.#button;
  }

  focus(): void {
    this.#button.focus({ preventScroll: true });
  }

  show({ picture, error = "", button = "", isBusy = false }: CoverContent): void {
    this.#box.hidden = false;
    this.#picture.hidden = !picture;
    if (picture && this.#picture.getAttribute("src") !== picture) this.#picture.src = picture;
    if (this.#error.textContent !== error) this.#error.textContent = error;
    this.#button.hidden = !button;
    this.#button.textContent = button;
    this.#button.setAttribute("aria-disabled", String(isBusy));
  }

  hide(): void {
    this.#box.hidden = true;
  }
}
