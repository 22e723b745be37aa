// Decides when an element has a game, and passes values between the two.
import { ATTRIBUTES, findFault, PROP_NAMES, readAttribute } from "./attributes.js";
import { Cover, GAME_SLOT } from "./cover.js";
import { loadProgram, musicUrls } from "./loader.js";
import { Game } from "./program.js";
import { WITHOUT_GAME } from "./readings.js";
/** The props that a mounted game does not follow. */
const FIXED = ["acceptFiles", "storage"];
/** The props that the player can change too. */
const LIVE = ["view", "look", "camera", "cameraPose"];
const IN_SHADOW_TREE = "<leptos-doom> cannot take input inside another element's shadow tree. Put it in the page, and show it through a <slot>.";
export class Controller {
    #element;
    #scriptUrl;
    #cover;
    #viewWatch = new IntersectionObserver((entries) => this.#noteView(entries));
    #changed = new Set();
    /** The JSON of each value that `doom-change` last gave. */
    #announced = new Map();
    #mounted;
    /** The commands that wait for the game. */
    #commands = [];
    #program = "absent";
    #fault;
    #wasInView = false;
    /** Whether the game was asked for, by the poster or by a method. */
    #isStarted = false;
    #wasClicked = false;
    #isUpdateDue = false;
    constructor(element, scriptUrl) {
        this.#element = element;
        this.#scriptUrl = scriptUrl;
        this.#cover = new Cover(element, (isByMouse) => this.#pressCover(isByMouse));
    }
    /** Updates in a microtask. So several changes start one game, and an element that is moved keeps its own. */
    schedule(changed) {
        if (changed)
            this.#changed.add(changed);
        if (this.#isUpdateDue)
            return;
        this.#isUpdateDue = true;
        queueMicrotask(() => {
            this.#isUpdateDue = false;
            this.#update();
        });
    }
    prop(name) {
        if (this.#mounted && LIVE.includes(name) && !this.#changed.has(name))
            return this.#mounted.game.read(name);
        return readAttribute(this.#element, name) ?? ATTRIBUTES[name].absent;
    }
    reading(name) {
        if (this.#mounted)
            return this.#mounted.game.read(name);
        return name === "state" ? this.#stateWithoutGame() : structuredClone(WITHOUT_GAME[name]);
    }
    start() {
        this.#isStarted = true;
        this.schedule();
    }
    send(command, argument) {
        this.#commands.push([command, argument]);
        this.schedule();
    }
    focus() {
        if (!this.#mounted && this.#stateWithoutGame() === "poster")
            this.#cover.focus();
        else
            this.send("focus");
    }
    #update() {
        if (!this.#element.isConnected) {
            this.#reset();
            return;
        }
        if (!this.#wasInView)
            this.#viewWatch.observe(this.#element);
        // Until it is in view, a page may still be setting it up.
        if (this.#wasInView || this.#isStarted)
            this.#checkAttributes();
        if (this.#fault || FIXED.some((name) => this.#changed.has(name)))
            this.#unmount();
        const isWanted = this.#isStarted || (this.#wasInView && !this.#hasPoster());
        if (this.#mounted) {
            for (const name of this.#changed)
                this.#mounted.game.set(name, this.#valueFor(name));
        }
        else if (isWanted && !this.#fault) {
            this.#isStarted = true;
            if (this.#program === "loaded")
                this.#mount();
            else if (this.#program === "absent")
                this.#load();
        }
        this.#changed.clear();
        if (this.#mounted) {
            for (const [command, argument] of this.#commands.splice(0))
                this.#mounted.game.call(command, argument);
        }
        else {
            this.#showCover();
            this.#emit("doom-change", { name: "state", value: this.#stateWithoutGame() });
        }
    }
    /** Leaves the element as it was before it first came into a page. */
    #reset() {
        this.#unmount();
        this.#viewWatch.disconnect();
        // What is asked of an element that has yet to be shown still waits for it.
        if (this.#wasInView) {
            this.#commands = [];
            this.#isStarted = false;
        }
        this.#wasInView = false;
        this.#fault = undefined;
        if (typeof this.#program === "object")
            this.#program = "absent";
    }
    #noteView(entries) {
        if (!entries.some((entry) => entry.isIntersecting))
            return;
        this.#viewWatch.disconnect();
        this.#wasInView = true;
        this.schedule();
    }
    #checkAttributes() {
        const element = this.#element;
        const isCutOff = element.getRootNode() instanceof ShadowRoot && readAttribute(element, "interactive");
        const fault = findFault(element) ?? (isCutOff ? IN_SHADOW_TREE : undefined);
        if (fault && fault !== this.#fault)
            this.#report({ kind: "prop", message: fault, needsReload: false });
        this.#fault = fault;
    }
    async #load() {
        this.#program = "loading";
        const failure = await loadProgram();
        this.#program = failure ?? "loaded";
        if (failure)
            this.#report({ kind: "download", ...failure });
        this.schedule();
    }
    #mount() {
        // A copy of a running element comes with a copy of its nodes.
        this.#element.querySelector(`:scope > [slot="${GAME_SLOT}"]`)?.remove();
        const parent = Object.assign(document.createElement("doom-mount"), { slot: GAME_SLOT });
        this.#element.append(parent);
        const values = Object.fromEntries(PROP_NAMES.map((name) => [name, this.#valueFor(name)]));
        const emit = (name, detail) => this.#emit(name, detail);
        const game = new Game(parent, values, emit, ...musicUrls(), this.#scriptUrl);
        this.#mounted = { game, parent };
        // A reader who has gone on to something else while the program loaded keeps the focus.
        if (this.#cover.hasFocus)
            this.#commands.push([this.#wasClicked ? "lockPointer" : "focus", undefined]);
        this.#wasClicked = false;
        this.#cover.hide();
    }
    #unmount() {
        const mounted = this.#mounted;
        this.#mounted = undefined;
        mounted?.game.free();
        mounted?.parent.remove();
    }
    /** The value as the program takes it. */
    #valueFor(name) {
        const value = readAttribute(this.#element, name);
        return name === "cameraPose" && value ? ATTRIBUTES.cameraPose.write(value) : value;
    }
    #hasPoster() {
        return Boolean(readAttribute(this.#element, "poster") || readAttribute(this.#element, "startOnClick"));
    }
    #stateWithoutGame() {
        if (this.#fault || typeof this.#program === "object")
            return "error";
        return this.#hasPoster() && !this.#isStarted ? "poster" : "loading";
    }
    #showCover() {
        const picture = readAttribute(this.#element, "poster");
        if (this.#fault) {
            this.#cover.show({ error: this.#fault });
        }
        else if (typeof this.#program === "object") {
            const { message, needsReload } = this.#program;
            this.#cover.show({ error: message, button: needsReload ? "Reload" : "Try again" });
        }
        else if (this.#stateWithoutGame() === "poster") {
            this.#cover.show({ picture, button: readAttribute(this.#element, "posterLabel") });
        }
        else {
            const isShown = this.#isStarted && readAttribute(this.#element, "interactive");
            this.#cover.show({ picture, button: isShown ? "Loading…" : undefined, isBusy: true });
        }
    }
    #pressCover(isByMouse) {
        if (typeof this.#program === "object") {
            if (this.#program.needsReload)
                location.reload();
            this.#program = "absent";
        }
        // Safari gives a button no focus when it is clicked.
        this.#cover.focus();
        this.#wasClicked = isByMouse;
        this.start();
    }
    #report(error) {
        console.error(error.message);
        this.#emit("doom-error", { ...error, isFatal: true });
    }
    /** Dispatches in a microtask, so that a listener never runs in the middle of the program's frame. */
    #emit(type, detail) {
        if (type === "doom-change") {
            const { name, value } = detail;
            const json = JSON.stringify(value);
            const withoutGame = name === "state" ? undefined : JSON.stringify(WITHOUT_GAME[name]);
            if (json === (this.#announced.get(name) ?? withoutGame))
                return;
            this.#announced.set(name, json);
        }
        const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
        queueMicrotask(() => this.#element.dispatchEvent(event));
    }
}
