// Starts the page's WebAssembly program, and gives a message and a way on if it cannot start or if it aborts.
// The build copies the compiled file into each page, with pages/parts/start-up.html, which has the elements that it fills.
// `npm run compile` in end2end/ compiles this to public/, so that building the site needs no Node.js.

const STALL_MS = 15_000;
/** A game reports its own crash, which takes it a frame or two. */
const CRASH_REPORT_FRAMES = 10;

/** The script that wasm-bindgen writes for a program. */
interface Bindings {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** A failure whose message is meant for the visitor. */
class StartError extends Error {}

const find = <Type extends HTMLElement>(selector: string) => document.querySelector(selector) as Type;
/** This link names the program's two files. */
const program = find<HTMLLinkElement>("#program");
const screen = find("#start-up");
const [loading, failure] = [find("#start-up .loading"), find("#start-up .failure")];
const crash = find<HTMLTemplateElement>("#crash");

let stallTimer: number | undefined;
let isWaiting = true;

/** Shows what is wrong or, for an empty message, that the page is loading. */
function showProblem(message: string): void {
  loading.hidden = message !== "";
  failure.hidden = message === "";
  failure.children[0].textContent = message;
}

/** A download that has stalled is not ended, so the page still starts if it goes on. */
function noteProgress(): void {
  if (!isWaiting) return;
  showProblem("");
  clearTimeout(stallTimer);
  stallTimer = setTimeout(showProblem, STALL_MS, "The download has stalled. Check your connection.");
}

async function download(url: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(url, { cache });
  if (response.status === 404) {
    throw new StartError("The program is no longer on the server. The site may have had a new release.");
  }
  if (!response.ok) throw new StartError(`The server answered with status ${response.status}.`);
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    throw new StartError(
      "A web page arrived in place of the program. You may have to sign in to this network.",
    );
  }
  return response;
}

async function readToEnd(response: Response): Promise<void> {
  const reader = response.body?.getReader();
  while (reader && !(await reader.read()).done) noteProgress();
}

async function loadWasm(cache: RequestCache): Promise<WebAssembly.Module> {
  const response = await download(program.dataset.wasm as string, cache);
  const arrival = readToEnd(response.clone());
  const compilation =
    response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : response.arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
  const [module] = await Promise.all([compilation, arrival]);
  return module;
}

async function reloadBindings(): Promise<Bindings> {
  await readToEnd(await download(program.href, "reload"));
  // A page remembers that an import failed, unless its address differs.
  return import(`${program.href}#again`);
}

/** Each file gets a second try past the browser's cache, which may hold a wrong reply and would give it for ever. */
async function load(): Promise<[Bindings, WebAssembly.Module]> {
  if (typeof WebAssembly === "undefined") {
    throw new StartError(
      "This browser has no WebAssembly, or has it turned off. Turn it on, or use another browser.",
    );
  }
  return Promise.all([
    import(program.href).catch(reloadBindings),
    loadWasm("default").catch(() => loadWasm("reload")),
  ]);
}

function explain(error: unknown): string {
  if (error instanceof StartError) return error.message;
  if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) {
    return "The program arrived damaged, or this browser is too old to run it.";
  }
  return "The download failed or was cut off. Check your connection.";
}

async function reportCrash(): Promise<void> {
  for (let frame = 0; frame < CRASH_REPORT_FRAMES; frame++) await new Promise(requestAnimationFrame);
  // The button of an inert game, such as the front page's demo, cannot be pressed.
  if (document.querySelector("dialog.crash[open], .doom[data-crashed]:not([inert], [inert] *)")) return;
  const dialog = crash.content.children[0].cloneNode(true) as HTMLDialogElement;
  dialog.querySelector("button")?.addEventListener("click", () => location.reload());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** A panic or a lack of memory is a `RuntimeError`. Any other error that ends a call leaves its work half done too. */
function watchForCrash(): void {
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || /wasm-function/.test(error?.stack)) reportCrash();
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof WebAssembly.RuntimeError) reportCrash();
  });
}

/** Keeps the files that are dropped or picked before the program can take them. Returns what hands them over. */
function holdFiles(onFiles: () => void): () => void {
  const held = new DataTransfer();
  const listening = new AbortController();
  const { signal } = listening;
  const hold = (files: FileList | null | undefined) => {
    for (const file of files ?? []) held.items.add(file);
    if (held.files.length > 0) onFiles();
  };
  const holdDropped = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") hold(event.dataTransfer.files);
  };
  const holdPicked = ({ target }: Event) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "file") return;
    hold(target.files);
    target.value = "";
  };
  addEventListener("dragover", holdDropped, { signal });
  addEventListener("drop", holdDropped, { signal });
  addEventListener("change", holdPicked, { signal });
  return () => {
    listening.abort();
    if (held.files.length === 0) return;
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer: held, bubbles: true, cancelable: true }),
    );
  };
}

async function start(): Promise<void> {
  screen.hidden = false;
  find("#start-up button").addEventListener("click", () => location.reload());
  noteProgress();
  let isLoaded = false;
  try {
    const [bindings, module] = await load();
    isLoaded = true;
    // The program's first tasks run before this call returns.
    watchForCrash();
    await bindings.default({ module_or_path: module });
    screen.remove();
    // The program has put its page at the end of the body.
    document.body.append(...document.querySelectorAll(".site-footer"));
    handOverFiles();
  } catch (error) {
    console.error(error);
    showProblem(isLoaded ? `The program stopped as it started (${error}).` : explain(error));
  }
  isWaiting = false;
  clearTimeout(stallTimer);
}

let hasStarted = false;
function startOnce(): void {
  if (!hasStarted) start();
  hasStarted = true;
}

const handOverFiles = holdFiles(startOnce);
// A page of text needs its program only to take a drop.
if (!screen.hidden) startOnce();

export {};
