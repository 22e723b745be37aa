const STALL_MS = 15000;
const CRASH_REPORT_FRAMES = 10;
class StartError extends Error {
}
const find = (selector) => document.querySelector(selector);
const program = find("#program");
const screen = find("#start-up");
const [loading, failure] = [find("#start-up .loading"), find("#start-up .failure")];
const crash = find("#crash");
let stallTimer;
let isWaiting = true;
function showProblem(message) {
    loading.hidden = message !== "";
    failure.hidden = message === "";
    failure.children[0].textContent = message;
}
function noteProgress() {
    if (!isWaiting)
        return;
    showProblem("");
    clearTimeout(stallTimer);
    stallTimer = setTimeout(showProblem, STALL_MS, "The download has stalled. Check your connection.");
}
async function download(url, cache) {
    var _a;
    const response = await fetch(url, { cache });
    if (response.status === 404) {
        throw new StartError("The program is no longer on the server. The site may have had a new release.");
    }
    if (!response.ok)
        throw new StartError(`The server answered with status ${response.status}.`);
    if ((_a = response.headers.get("content-type")) === null || _a === void 0 ? void 0 : _a.startsWith("text/html")) {
        throw new StartError("A web page arrived in place of the program. You may have to sign in to this network.");
    }
    return response;
}
async function readToEnd(response) {
    var _a;
    const reader = (_a = response.body) === null || _a === void 0 ? void 0 : _a.getReader();
    while (reader && !(await reader.read()).done)
        noteProgress();
}
async function loadWasm(cache) {
    const response = await download(program.dataset.wasm, cache);
    const arrival = readToEnd(response.clone());
    const compilation = response.headers.get("content-type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : response.arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
    const [module] = await Promise.all([compilation, arrival]);
    return module;
}
async function reloadBindings() {
    await readToEnd(await download(program.href, "reload"));
    return import(`${program.href}#again`);
}
async function load() {
    if (typeof WebAssembly === "undefined") {
        throw new StartError("This browser has no WebAssembly, or has it turned off. Turn it on, or use another browser.");
    }
    return Promise.all([
        import(program.href).catch(reloadBindings),
        loadWasm("default").catch(() => loadWasm("reload")),
    ]);
}
function explain(error) {
    if (error instanceof StartError)
        return error.message;
    if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) {
        return "The program arrived damaged, or this browser is too old to run it.";
    }
    return "The download failed or was cut off. Check your connection.";
}
async function reportCrash() {
    var _a;
    for (let frame = 0; frame < CRASH_REPORT_FRAMES; frame++)
        await new Promise(requestAnimationFrame);
    if (document.querySelector("dialog.crash[open], .doom[data-crashed]:not([inert], [inert] *)"))
        return;
    const dialog = crash.content.children[0].cloneNode(true);
    (_a = dialog.querySelector("button")) === null || _a === void 0 ? void 0 : _a.addEventListener("click", () => location.reload());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
}
function watchForCrash() {
    addEventListener("error", ({ error }) => {
        if (error instanceof WebAssembly.RuntimeError || /wasm-function/.test(error === null || error === void 0 ? void 0 : error.stack))
            reportCrash();
    });
    addEventListener("unhandledrejection", ({ reason }) => {
        if (reason instanceof WebAssembly.RuntimeError)
            reportCrash();
    });
}
function holdFiles(onFiles) {
    const held = new DataTransfer();
    const listening = new AbortController();
    const { signal } = listening;
    const hold = (files) => {
        for (const file of files !== null && files !== void 0 ? files : [])
            held.items.add(file);
        if (held.files.length > 0)
            onFiles();
    };
    const holdDropped = (event) => {
        var _a;
        if (!((_a = event.dataTransfer) === null || _a === void 0 ? void 0 : _a.types.includes("Files")))
            return;
        event.preventDefault();
        if (event.type === "drop")
            hold(event.dataTransfer.files);
    };
    const holdPicked = ({ target }) => {
        if (!(target instanceof HTMLInputElement) || target.type !== "file")
            return;
        hold(target.files);
        target.value = "";
    };
    addEventListener("dragover", holdDropped, { signal });
    addEventListener("drop", holdDropped, { signal });
    addEventListener("change", holdPicked, { signal });
    return () => {
        listening.abort();
        if (held.files.length === 0)
            return;
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: held, bubbles: true, cancelable: true }));
    };
}
async function start() {
    screen.hidden = false;
    find("#start-up button").addEventListener("click", () => location.reload());
    noteProgress();
    let isLoaded = false;
    try {
        const [bindings, module] = await load();
        isLoaded = true;
        watchForCrash();
        await bindings.default({ module_or_path: module });
        screen.remove();
        document.body.append(...document.querySelectorAll(".site-footer"));
        handOverFiles();
    }
    catch (error) {
        console.error(error);
        showProblem(isLoaded ? `The program stopped as it started (${error}).` : explain(error));
    }
    isWaiting = false;
    clearTimeout(stallTimer);
}
let hasStarted = false;
function startOnce() {
    if (!hasStarted)
        start();
    hasStarted = true;
}
const handOverFiles = holdFiles(startOnce);
if (!screen.hidden)
    startOnce();
export {};
