const demo = document.querySelector(".wall-demo");
const wall = demo.querySelector(".wall");
function apply() {
    for (const { name, value } of demo.querySelectorAll("input")) {
        wall.style.setProperty(name, value);
        demo.querySelector(`[data-property="${name}"]`).textContent = value;
    }
}
demo.addEventListener("input", apply);
addEventListener("pageshow", apply);
export {};
