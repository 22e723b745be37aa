// Loads the WebAssembly program, once for all elements of a page.
import init, { wasmUrl } from "./program.js";
const STALL_MS = 15_000;
let loading;
let cache = "default";
/** Resolves when the program can be used, or with the reason why not. After a failure, the next call tries again. */
export function loadProgram() {
    loading ??= download().then((failure) => {
        if (failure) {
            loading = undefined;
            cache = "reload";
        }
        return failure;
    });
    return loading;
}
/** The files that the program fetches for its music. Bundlers know this form, and copy the files that it names. */
export function musicUrls() {
    // Vite would make a data: URL of so small a script, which a content security policy refuses.
    const worklet = new URL("./music/worklet.js?no-inline", import.meta.url);
    return [worklet.href, new URL("./music/synthesizer.wasm", import.meta.url).href];
}
async function download() {
    const url = wasmUrl();
    const failure = (cause, needsReload = false) => ({ message: `${url}: ${cause}`, needsReload });
    const stall = new AbortController();
    let timer;
    const noteProgress = () => {
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), STALL_MS);
    };
    try {
        noteProgress();
        const response = await fetch(url, { cache, signal: stall.signal });
        // The file is named after its content, so one that is gone may be of an earlier release.
        if (response.status === 404)
            return failure("was not found. The site may have been updated.", true);
        if (!response.ok)
            return failure(`the server answered with status ${response.status}.`);
        const watch = new TransformStream({
            transform(chunk, output) {
                noteProgress();
                output.enqueue(chunk);
            },
        });
        // The type is given here, so that it does not matter which one the server sends.
        const headers = { "Content-Type": "application/wasm" };
        const watched = new Response(response.body?.pipeThrough(watch), { headers });
        await init({ module_or_path: await WebAssembly.compileStreaming(watched) });
    }
    catch (error) {
        if (stall.signal.aborted)
            return failure("the download has stalled.");
        if (error instanceof TypeError)
            return failure("did not arrive. Check the connection.");
        return failure(`cannot be run (${error}).`);
    }
    finally {
        clearTimeout(timer);
    }
}
