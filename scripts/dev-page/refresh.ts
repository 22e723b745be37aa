// Runs in each page that scripts/dev serves. It reloads the page after a build, and applies edited sheets.
// Sheets are compiled into the programs, so an edit replaces the built text wherever a <style> holds it.

const POLL_MS = 250;

interface Edit {
  built: string;
  edited: string;
}

const pageBuild = document.querySelector("script[data-build]")?.getAttribute("data-build");
let edits: Edit[] = [];
/** What each <style> held before any edit, and after. The program may write a new text at any time. */
const texts = new WeakMap<HTMLStyleElement, Edit>();

/** A missing file is empty: a new sheet has no built text. */
async function read(path: string): Promise<string> {
  const response = await fetch(`dev/${path}`, { cache: "no-store" });
  return response.ok ? (await response.text()).trim() : "";
}

async function readEdit(line: string): Promise<Edit> {
  const sheet = line.split(" ").slice(2).join(" ");
  return { built: await read(`built/${sheet}`), edited: await read(`edited/${sheet}`) };
}

function applyEdits(): void {
  for (const element of document.querySelectorAll("style")) {
    const last = texts.get(element);
    const built = last?.edited === element.textContent ? last.built : element.textContent;
    const edited = edits.reduce((text, edit) => text.replace(edit.built, () => edit.edited), built);
    texts.set(element, { built, edited });
    if (edited !== element.textContent) element.textContent = edited;
  }
}

let known = "";
for (;;) {
  try {
    const changes = await read("changes");
    const [build, ...lines] = changes.split("\n");
    if (build !== "" && build !== pageBuild) break;
    if (changes !== known)
      edits = (await Promise.all(lines.map(readEdit))).filter(({ built }) => built !== "");
    known = changes;
    applyEdits();
  } catch {
    // The server has stopped, and may start again.
  }
  await new Promise((resume) => setTimeout(resume, POLL_MS));
}
location.reload();

export {};
