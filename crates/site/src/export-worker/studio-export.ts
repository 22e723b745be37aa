// The worker that makes a WAD or a page of a workshop level, so that the page goes on while it does. It runs the
// studio's own program. The page starts one for each file, and ends it to cancel.
// `npm run compile` in end2end/ compiles this to public/, so that building the site needs no Node.js.

/** What `export_job.rs` posts. */
interface Job {
  /** The addresses of the program's two files. */
  script: string;
  wasm: string;
  format: "wad" | "html";
  /** The level. */
  text: string;
  /** The address of the pack that has its pictures. */
  pack: string;
}

type Reply = { percent: number } | { file: Blob; notices: string } | { error: string };

interface ExportedFile {
  bytes: Uint8Array<ArrayBuffer>;
  notices: string;
}

/** The script that wasm-bindgen writes for `bin/studio`. */
interface Program {
  default(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  writeWad(text: string): ExportedFile;
  writePage(
    text: string,
    pack: string,
    download: (url: string) => Promise<ArrayBuffer>,
    onProgress: (share: number) => void,
  ): Promise<ExportedFile>;
}

const DOWNLOAD_LIMIT_MS = 60_000;

const reply = (message: Reply) => postMessage(message);
let lastPercent = -1;

function reportProgress(share: number): void {
  const percent = Math.floor(share * 100);
  if (percent > lastPercent) reply({ percent });
  lastPercent = percent;
}

async function download(url: string): Promise<ArrayBuffer> {
  const fail = () => {
    throw new Error(`${url}: the download failed or stalled. Check your connection, and try again.`);
  };
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) }).catch(fail);
  if (!response.ok) {
    throw new Error(`${url}: the server answered with status ${response.status}. Reload, and try again.`);
  }
  return response.arrayBuffer().catch(fail);
}

async function run({ script, wasm, format, text, pack }: Job): Promise<Reply> {
  const module = await download(wasm);
  const program: Program = await import(script);
  await program.default({ module_or_path: module });
  const { bytes, notices } =
    format === "wad" ? program.writeWad(text) : await program.writePage(text, pack, download, reportProgress);
  return { file: new Blob([bytes]), notices };
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  run(data).then(reply, (error: Error) => reply({ error: error.message }));
});
