//! Writes `cases.tsv` and `cases.tar.gz` from the manifests of reference traces. It never runs the engine.

mod digest;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;

use digest::TraceDigest;

/// The folders of the cases that have a small map of their own.
const SMALL_CASES: [&str; 4] = ["unit/", "boom/", "mbf/", "mbf21/"];

fn main() -> Result<(), Box<dyn Error>> {
    let manifests: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if manifests.is_empty() {
        return Err("usage: import-conformance MANIFEST...".into());
    }
    let target = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/conformance");
    let mut rows = Vec::new();
    for manifest in &manifests {
        let text = fs::read_to_string(manifest)?;
        let small = text.lines().filter(|row| SMALL_CASES.iter().any(|start| row.starts_with(start)));
        rows.extend(
            small.map(|row| (manifest.with_file_name(""), row.trim_start_matches("unit/").to_owned())),
        );
    }

    let mut table = String::from("name\tiwad\tcrc32\tdescription\n");
    let mut wads = Vec::new();
    let mut demos = Vec::new();
    let mut digests = Vec::new();
    for (source, row) in rows {
        let [name, iwad, wad, demo, tics, trace, description] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            return Err(format!("a row of the manifest does not have seven columns: {row}").into());
        };
        let mut digest = TraceDigest::default();
        let records = read_records(&source.join(trace))?;
        if records.len() != tics.parse()? {
            return Err(format!("{trace} has {} records, not {tics}", records.len()).into());
        }
        let bytes: Vec<u8> = records.iter().map(|record| digest.add(record.as_bytes())).collect();
        table += &format!("{name}\t{iwad}\t{}\t{description}\n", digest.checksum());
        wads.push((format!("{name}.wad"), fs::read(source.join(wad))?));
        demos.push((format!("{name}.lmp"), fs::read(source.join(demo))?));
        digests.push((format!("{name}.digest"), bytes));
    }

    fs::write(target.join("cases.tsv"), table)?;
    // Files of one kind compress better side by side.
    write_archive(File::create(target.join("cases.tar.gz"))?, &[wads, demos, digests].concat())?;
    Ok(())
}

/// Reads a trace that `xz` has compressed, as one text for each tic, without the comments.
fn read_records(path: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let output = Command::new("xz").args(["--decompress", "--stdout"]).arg(path).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let mut records: Vec<String> = Vec::new();
    for line in str::from_utf8(&output.stdout)?.split_inclusive('\n') {
        if line.starts_with(['T', 'I', 'F']) {
            records.push(line.into());
        } else if !line.starts_with('#') {
            records.last_mut().ok_or("a trace does not start with a tic")?.push_str(line);
        }
    }
    Ok(records)
}

/// Writes a `.tar.gz` without dates or owners, so that the same files give the same bytes.
fn write_archive(out: impl Write, files: &[(String, Vec<u8>)]) -> io::Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(out, Compression::best()));
    for (name, bytes) in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, name, &bytes[..])?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}
