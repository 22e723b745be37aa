// Prints a crate's public API, given the folder of its rustdoc pages. Run by scripts/api.
// The pages are the only such list that stable Rust writes, and they include items re-exported from other crates.

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', "#39": "'", nbsp: " " };
/** Traits that depend on the compiler's version, and that no host can name. */
const UNSTABLE_TRAITS = /\b(StructuralPartialEq|TrivialClone)\b/;

function textOf(html: string): string {
  const withoutTags = html.replace(/<summary.*?<\/summary>/gs, "").replace(/<\/div>/g, "\n");
  return withoutTags
    .replace(/<[^>]*>/g, "")
    .replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity);
}

const oneLine = (html: string): string => textOf(html).replace(/\s+/g, " ").trim();

/** The first group of each match. */
const captures = (html: string, pattern: RegExp): string[] =>
  [...html.matchAll(pattern)].map((match) => match[1]);

/** The part of a page from the heading with this id to the next section's. */
function section(page: string, id: string): string {
  const sections = page.split(/(?=<h2 id="[^"]*" class="[^"]*section-header)/);
  return sections.find((html) => html.startsWith(`<h2 id="${id}"`)) ?? "";
}

/** A component's props. Only the docs that Leptos writes say which are optional, and which take `impl Into`. */
function props(page: string): string[] {
  return ["required", "optional"].flatMap((kind) => {
    const [list = ""] = captures(page, new RegExp(`id="${kind}-props">(.*?)(?:<h\\d id=|$)`, "gs"));
    const entries = captures(list, /(<strong><code>\w+<\/code><\/strong>: .*?<\/code>)/gs);
    return entries.map((entry) => `${kind} prop ${oneLine(entry).replace(": [", ": ")}`);
  });
}

function describeItem(page: string): string[] {
  const [declaration] = captures(page, /<pre class="rust item-decl">(.*?)<\/pre>/gs);
  const methods = captures(section(page, "implementations"), /<h4 class="code-header">(.*?)<\/h4>/gs);
  const impls = (id: string) =>
    captures(section(page, id), /<h3 class="code-header">(.*?)<\/h3>/gs).map(oneLine);
  return [
    ...textOf(declaration).split("\n"),
    ...(declaration.includes("pub fn ") ? props(page) : []),
    ...methods.map(oneLine).sort(),
    ...impls("trait-implementations")
      .filter((header) => !UNSTABLE_TRAITS.test(header))
      .sort(),
    ...impls("synthetic-implementations").filter((header) => /\b(Send|Sync) for/.test(header)),
  ];
}

function describePage(folder: string, file: string): string[] {
  const page = readFileSync(join(folder, file), "utf8");
  const module = join(basename(folder), dirname(file)).replaceAll("/", "::");
  if (basename(file) === "index.html") {
    const reexports = captures(section(page, "reexports"), /<code>(pub use .*?)<\/code>/gs);
    return [`# mod ${module}`, ...reexports.map(oneLine).sort()];
  }
  // The other pages are lists, and redirects from private paths.
  if (!page.includes("item-decl")) return [];
  const [kind, name] = basename(file).split(".");
  return [`# ${kind} ${module}::${name}`, ...describeItem(page)];
}

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
  file.endsWith(".html"),
);
const descriptions = files.map((file) => describePage(folder, file).join("\n")).filter(Boolean);
console.log(descriptions.sort().join("\n\n"));
