//! The files of a model, as they arrive one by one and in any order.

use std::sync::Arc;

use super::{MAX_FILE_BYTES, Mesh, ModelError, Up, file_name, mtl, read_obj};

/// How much is kept of the libraries and textures. Past that, the oldest go.
pub const MAX_KEPT_BYTES: usize = 4 * MAX_FILE_BYTES;

/// The extensions of material libraries and textures, including the formats that only get a warning.
const MATERIAL_EXTENSIONS: [&str; 13] = [
    ".mtl", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tga", ".tif", ".tiff", ".dds", ".psd", ".exr",
];

/// A file's path, with forward slashes, and its content.
type File = (String, Vec<u8>);

/// An OBJ file, and the libraries and textures that it or a later one may name.
pub struct ModelFiles {
    model: File,
    /// Oldest first.
    materials: Vec<File>,
}

/// The messages about the files that were added together.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct AddedFiles {
    /// Why a file was refused.
    pub errors: Vec<String>,
    /// Why a file has changed nothing yet.
    pub remarks: Vec<String>,
}

/// A model that has been read.
#[derive(Debug, PartialEq)]
pub struct NamedModel {
    /// Its file's name, without the extension.
    pub title: String,
    pub mesh: Arc<Mesh>,
    /// Each starts with the file's name.
    pub warnings: Vec<String>,
}

impl ModelFiles {
    /// The files of a model that has no others yet.
    pub fn new(name: &str, bytes: &[u8]) -> Self {
        Self { model: (name.into(), bytes.into()), materials: Vec::new() }
    }

    /// Adds files. The first OBJ file that can be read becomes the model. No file that cannot be read removes it.
    pub fn add(&mut self, files: Vec<File>) -> AddedFiles {
        let mut added = AddedFiles::default();
        let has_obj = files.iter().any(|(path, _)| has_extension(path, &[".obj"]));
        let mut models = Vec::new();
        let mut new_materials = Vec::new();
        for (path, bytes) in files {
            // Where none is called an OBJ file, a file of no known kind may still be one.
            if has_extension(&path, &[".obj"]) || !(has_obj || has_extension(&path, &MATERIAL_EXTENSIONS)) {
                models.push((path, bytes));
            } else if has_extension(&path, &[".mtl"])
                && let Err(error) = mtl::parse(&path, &bytes, |_| {})
            {
                added.errors.push(error.to_string());
            } else {
                new_materials.push(path.clone());
                self.keep((path, bytes));
            }
        }

        let mut has_new_model = false;
        for model in models {
            if has_new_model {
                added.remarks.push(format!("{}: is not shown; bring one model at a time", model.0));
            } else if let Err(error) = self.read(&model, Up::Y, &mut Vec::new()) {
                added.errors.push(error.to_string());
            } else {
                self.model = model;
                has_new_model = true;
            }
        }
        if !has_new_model && !new_materials.is_empty() {
            let mut used = Vec::new();
            _ = self.read(&self.model, Up::Y, &mut used);
            new_materials.retain(|path| !used.contains(path));
            if !new_materials.is_empty() {
                added
                    .remarks
                    .push(format!("{}: kept for a model or library to come", new_materials.join(", ")));
            }
        }
        added
    }

    /// Reads the model, with `up` as the file's vertical axis.
    pub fn model(&self, up: Up) -> Result<NamedModel, ModelError> {
        self.read(&self.model, up, &mut Vec::new())
    }

    fn keep(&mut self, file: File) {
        self.materials.retain(|(path, _)| *path != file.0);
        self.materials.push(file);
        while self.materials.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > MAX_KEPT_BYTES {
            self.materials.remove(0);
        }
    }

    /// Reads an OBJ file, and lists the paths of the files that it names in `used`.
    fn read(&self, (path, bytes): &File, up: Up, used: &mut Vec<String>) -> Result<NamedModel, ModelError> {
        let name = file_name(path);
        let mut bytes_left = MAX_FILE_BYTES;
        let mut too_large = Vec::new();
        let open = |wanted: &str| {
            let (path, bytes) = self.find(wanted)?;
            used.push(path.clone());
            let Some(rest) = bytes_left.checked_sub(bytes.len()) else {
                too_large.push(path);
                return None;
            };
            bytes_left = rest;
            Some(bytes.clone())
        };
        let import = read_obj(name, bytes, up, open)?;
        let mut warnings: Vec<_> =
            import.warnings.iter().map(|warning| format!("{name}: {warning}")).collect();
        too_large.dedup();
        let limit = MAX_FILE_BYTES >> 20;
        warnings
            .extend(too_large.iter().map(|path| format!("{path}: would take the textures past {limit} MiB")));
        let title = name.rsplit_once('.').map_or(name, |(stem, _)| stem).into();
        Ok(NamedModel { title, mesh: import.mesh.into(), warnings })
    }

    /// The file that a path in a model stands for: the newest of those whose own path ends most like it, in any
    /// letter case.
    fn find(&self, wanted: &str) -> Option<&File> {
        let wanted = wanted.to_lowercase();
        let likeness = |(path, _): &&File| {
            let path = path.to_lowercase();
            path.rsplit('/').zip(wanted.rsplit('/')).take_while(|(own, other)| own == other).count()
        };
        self.materials.iter().max_by_key(likeness).filter(|file| likeness(file) > 0)
    }
}

fn has_extension(path: &str, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| path.to_lowercase().ends_with(extension))
}
