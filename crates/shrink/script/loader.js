"use strict";
const MODULE_STALL_MS = 10_000;
const moduleFiles = new Map();
async function instantiateFile(url, cache) {
    const stall = new AbortController();
    let timer;
    const noteProgress = () => {
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), MODULE_STALL_MS);
    };
    try {
        noteProgress();
        const response = await fetch(url, { cache, signal: stall.signal });
        if (!response.ok)
            throw new Error(`the server answered with status ${response.status}`);
        const watch = new TransformStream({
            transform(chunk, output) {
                noteProgress();
                output.enqueue(chunk);
            },
        });
        const bytes = await new Response(response.body?.pipeThrough(watch)).arrayBuffer();
        return await WebAssembly.instantiate(bytes, { __wasm_split: wasm });
    }
    finally {
        clearTimeout(timer);
    }
}
function loadFile({ href }) {
    const loading = moduleFiles.get(href) ??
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
function moduleLoader(files) {
    return async (callback, data) => {
        const outcomes = await Promise.allSettled(files.map(loadFile));
        const isLoaded = outcomes.every(({ status }) => status === "fulfilled");
        wasm.__indirect_function_table.get(callback)(data, isLoaded);
    };
}
