//! Finds the materials and textures that an OBJ file names.

use glam::DVec2;
use rustc_hash::FxHashMap;

use super::mtl::{self, Definition};
use super::obj::Obj;
use super::{Finish, Image, MAX_FILE_BYTES, Material, ModelError, Warning};

/// A material, and what its MTL does to texture coordinates.
pub struct Dressing {
    pub material: Material,
    pub uv_scale: DVec2,
    pub uv_offset: DVec2,
}

pub struct Library<'a> {
    file: &'a str,
    open: &'a mut dyn FnMut(&str) -> Option<Vec<u8>>,
    warnings: &'a mut Vec<Warning>,
    bytes_read: usize,
    /// Each with the folder of its MTL file.
    definitions: FxHashMap<String, (Definition, String)>,
    /// The names of `definitions`, by their [`loose`] form.
    spellings: FxHashMap<String, String>,
    images: FxHashMap<String, Option<Image>>,
}

impl<'a> Library<'a> {
    pub fn new(
        file: &'a str,
        open: &'a mut dyn FnMut(&str) -> Option<Vec<u8>>,
        warnings: &'a mut Vec<Warning>,
    ) -> Self {
        let (definitions, spellings, images) = Default::default();
        Self { file, open, warnings, bytes_read: 0, definitions, spellings, images }
    }

    /// One for each of the file's material names.
    pub fn dress(mut self, obj: &Obj) -> Result<Vec<Dressing>, ModelError> {
        for names in &obj.libraries {
            self.read_libraries(names)?;
        }
        obj.materials.iter().map(|name| self.dressing(name)).collect()
    }

    /// `mtllib` lists files, but exporters also put one name with spaces there.
    fn read_libraries(&mut self, names: &str) -> Result<(), ModelError> {
        if self.read_library(names)? {
            return Ok(());
        }
        let mut found = false;
        for name in names.split_whitespace().filter(|&name| name != names) {
            found |= self.read_library(name)?;
        }
        // A pair of files that was renamed still goes together.
        let stem = file_name(self.file).rsplit_once('.').map_or(self.file, |(stem, _)| stem);
        if !found && !self.read_library(&format!("{stem}.mtl"))? {
            self.warnings.push(Warning::MissingLibrary(names.into()));
        }
        Ok(())
    }

    fn read_library(&mut self, name: &str) -> Result<bool, ModelError> {
        let Some((path, bytes)) = self.find("", name)? else { return Ok(false) };
        let folder = &path[..path.len() - file_name(&path).len()];
        mtl::parse(&path, &bytes, |definition| {
            self.spellings.insert(loose(&definition.name), definition.name.clone());
            self.definitions.insert(definition.name.clone(), (definition, folder.into()));
        })?;
        Ok(true)
    }

    fn dressing(&mut self, name: &str) -> Result<Dressing, ModelError> {
        let mut material = Material::named(name);
        let (mut uv_scale, mut uv_offset) = (DVec2::ONE, DVec2::ZERO);
        let by_spelling = || self.definitions.get(self.spellings.get(&loose(name))?);
        if let Some((definition, folder)) = self.definitions.get(name).or_else(by_spelling) {
            material.colour = definition.colour.unwrap_or(material.colour);
            material.opacity = definition.opacity.unwrap_or(1.0);
            if let Some(map) = &definition.texture {
                (uv_scale, uv_offset) = (map.scale, map.offset);
                let (folder, file) = (folder.clone(), map.file.clone());
                material.finish = self.image(&folder, &file)?.map_or(material.finish, Finish::Image);
            }
        } else if material.finish == Finish::Plain
            && !matches!(name, "" | "(null)")
            && !self.warnings.iter().any(|warning| matches!(warning, Warning::MissingLibrary(_)))
        {
            self.warnings.push(Warning::MissingMaterial(name.into()));
        }
        Ok(Dressing { material, uv_scale, uv_offset })
    }

    fn image(&mut self, folder: &str, name: &str) -> Result<Option<Image>, ModelError> {
        let key = format!("{folder}{name}");
        if let Some(image) = self.images.get(&key) {
            return Ok(image.clone());
        }
        let found = self.find(folder, name)?.ok_or(Warning::MissingTexture(name.into()));
        let image = found.and_then(|(_, bytes)| Image::new(&bytes).ok_or(Warning::UnknownImage(name.into())));
        let image = image.map_err(|warning| self.warnings.push(warning)).ok();
        self.images.insert(key, image.clone());
        Ok(image)
    }

    /// Paths are often those of the author's machine, so the bare name is tried too.
    fn find(&mut self, folder: &str, name: &str) -> Result<Option<(String, Vec<u8>)>, ModelError> {
        let name = name.trim_matches('"').replace('\\', "/");
        let paths = [format!("{folder}{name}"), name.clone(), format!("{folder}{}", file_name(&name))];
        let found = paths.into_iter().find_map(|path| (self.open)(&path).map(|bytes| (path, bytes)));
        self.bytes_read += found.as_ref().map_or(0, |(_, bytes)| bytes.len());
        if self.bytes_read > MAX_FILE_BYTES {
            let (file, limit) = (self.file.into(), MAX_FILE_BYTES >> 20);
            return Err(ModelError::OverLimit { file, limit, what: "MiB of materials and textures" });
        }
        Ok(found)
    }
}

/// What is left of a typed name without its capitals and a comment such as `#walls`.
fn loose(name: &str) -> String {
    let uncommented =
        name.split_once(" #").filter(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_digit()));
    uncommented.map_or(name, |(name, _)| name).trim_end().to_lowercase()
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
