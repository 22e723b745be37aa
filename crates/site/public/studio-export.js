"use strict";
const DOWNLOAD_LIMIT_MS = 60_000;
const reply = (message) => postMessage(message);
let lastPercent = -1;
function reportProgress(share) {
    const percent = Math.floor(share * 100);
    if (percent > lastPercent)
        reply({ percent });
    lastPercent = percent;
}
async function download(url) {
    const fail = () => {
        throw new Error(`${url}: the download failed or stalled. Check your connection, and try again.`);
    };
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) }).catch(fail);
    if (!response.ok) {
        throw new Error(`${url}: the server answered with status ${response.status}. Reload, and try again.`);
    }
    return response.arrayBuffer().catch(fail);
}
async function run({ script, wasm, format, text, pack }) {
    const module = await download(wasm);
    const program = await import(script);
    await program.default({ module_or_path: module });
    const { bytes, notices } = format === "wad" ? program.writeWad(text) : await program.writePage(text, pack, download, reportProgress);
    return { file: new Blob([bytes]), notices };
}
addEventListener("message", ({ data }) => {
    run(data).then(reply, (error) => reply({ error: error.message }));
});
