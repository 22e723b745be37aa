// Runs in each page that scripts/dev serves. It reloads the page after a build, and applies edited sheets.
// Sheets are compiled into the programs, so an edit replaces the built text wherever a <style> holds it.

const POLL_MS = 250;

interface Edit {
  built: string;
  edited: string;
}

let edits: Edit[] = [];
/** What each <style> held before any edit. */
const originals = new WeakMap<HTMLStyleElement, string>();

async function read(path: string): Promise<string> {
  const response = await fetch(`dev/${path}`, { cache: "no-store" });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return (await response.text()).trim();
}

async function readEdit(line: string): Promise<Edit> {
  const [sheet] = line.split(" ");
  return { built: await read(`built/${sheet}`), edited: await read(`edited/${sheet}`) };
}

function applyEdits(): void {
  for (const element of document.querySelectorAll("style")) {
    const original = originals.get(element) ?? element.textContent;
    const text = edits.reduce((text, { built, edited }) => text.replace(built, () => edited), original);
    if (text !== original) originals.set(element, original);
    if (text !== element.textContent) element.textContent = text;
  }
}

let known = "";
for (;;) {
  try {
    const changes = await read("changes");
    const [build, ...lines] = changes.split("\n");
    if (known && !known.startsWith(build)) location.reload();
    if (changes !== known) edits = await Promise.all(lines.map(readEdit));
    known = changes;
    applyEdits();
  } catch {
    // The site is being replaced, or its server has stopped.
  }
  await new Promise((resume) => setTimeout(resume, POLL_MS));
}

export {};
