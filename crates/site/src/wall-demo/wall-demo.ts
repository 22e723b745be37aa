// The front page's live wall: each slider sets one custom property. The build copies the compiled file into that page.
// `npm run compile` in end2end/ compiles this to public/, so that building the site needs no Node.js.

const demo = document.querySelector(".wall-demo") as HTMLElement;
const wall = demo.querySelector(".wall") as HTMLElement;

function apply(): void {
  for (const { name, value } of demo.querySelectorAll("input")) {
    wall.style.setProperty(name, value);
    (demo.querySelector(`[data-property="${name}"]`) as HTMLElement).textContent = value;
  }
}

demo.addEventListener("input", apply);
// A browser puts the sliders back where they were after a reload, and sends no input event.
addEventListener("pageshow", apply);

export {};
