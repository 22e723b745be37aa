// Downloads the modules that are split off a program. It becomes the start of wasm-bindgen's script for that program.
// `npm run compile` in end2end/ compiles this to loader.js, so that building the site needs no Node.js.

/** The main module's exports, which wasm-bindgen's script keeps under this name. */
declare const wasm: WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };

const MODULE_STALL_MS = 10_000;
/** Each file that is running or on its way. Two modules may share one. */
const moduleFiles = new Map<string, Promise<unknown>>();

async function instantiateFile(url: string, cache: RequestCache): Promise<unknown> {
  const stall = new AbortController();
  let timer: number | undefined;
  const noteProgress = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), MODULE_STALL_MS);
  };
  try {
    noteProgress();
    const response = await fetch(url, { cache, signal: stall.signal });
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
    const watch = new TransformStream({
      transform(chunk, output) {
        noteProgress();
        output.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(watch)).arrayBuffer();
    return await WebAssembly.instantiate(bytes, { __wasm_split: wasm });
  } finally {
    clearTimeout(timer);
  }
}

/** A file gets a second try past the browser's cache, which may hold a wrong reply. A failure is not remembered. */
function loadFile({ href }: URL): Promise<unknown> {
  const loading =
    moduleFiles.get(href) ??
    instantiateFile(href, "default")
      .catch(() => instantiateFile(href, "reload"))
      .catch((error) => {
        moduleFiles.delete(href);
        console.warn(`${href}: ${error}`);
        throw error;
      });
  moduleFiles.set(href, loading);
  return loading;
}

/** The function that the program calls to load the module of these files. It calls back with whether that worked. */
// biome-ignore lint/correctness/noUnusedVariables: crates/shrink/src/split.rs writes its calls.
function moduleLoader(files: URL[]) {
  return async (callback: number, data: number) => {
    const outcomes = await Promise.allSettled(files.map(loadFile));
    const isLoaded = outcomes.every(({ status }) => status === "fulfilled");
    wasm.__indirect_function_table.get(callback)(data, isLoaded);
  };
}
