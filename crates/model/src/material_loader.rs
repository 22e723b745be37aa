//! Finds the materials and textures that an OBJ file names.

use std::collections::BTreeSet;

use glam::DVec2;
use rustc_hash::FxHashMap;

use super::mtl::{self, Definition};
use super::obj::Obj;
use super::texture_map::TextureMap;
use super::{Finish, Image, ImageError, MAX_FILE_BYTES, Mask, Material, ModelError, Warning, file_name};

/// How many unused properties a warning names.
const MAX_PROPERTIES_NAMED: usize = 20;

/// A material, and what its MTL does to texture coordinates.
pub struct LoadedMaterial {
    pub material: Material,
    pub uv_scale: DVec2,
    pub uv_offset: DVec2,
}

impl LoadedMaterial {
    /// A material whose texture coordinates are scaled and moved as `map` says.
    fn new(material: Material, map: Option<&TextureMap>) -> Self {
        let (uv_scale, uv_offset) = map.map_or((DVec2::ONE, DVec2::ZERO), |map| (map.scale, map.offset));
        Self { material, uv_scale, uv_offset }
    }
}

/// Reads the MTL files and images of one model, each once.
pub struct MaterialLoader<'a> {
    /// The name of the OBJ file.
    file: &'a str,
    open: &'a mut dyn FnMut(&str) -> Option<Vec<u8>>,
    warnings: &'a mut Vec<Warning>,
    bytes_read: usize,
    /// The materials of the MTL files by name, each with the folder of its file.
    definitions: FxHashMap<String, (Definition, String)>,
    /// The names of `definitions`, by their [`normalized_name`] form.
    exact_names: FxHashMap<String, String>,
    /// The images by path. `None` is a file that was not found.
    images: FxHashMap<String, Option<Result<Image, ImageError>>>,
    /// Single colour channels of `images`, for masks.
    channels: FxHashMap<(String, usize), Option<Image>>,
    /// The keywords and options that are not drawn, of the materials in use.
    unused: BTreeSet<String>,
}

impl<'a> MaterialLoader<'a> {
    /// A loader for the OBJ file named `file`. `open` gives the bytes at a path.
    pub fn new(
        file: &'a str,
        open: &'a mut dyn FnMut(&str) -> Option<Vec<u8>>,
        warnings: &'a mut Vec<Warning>,
    ) -> Self {
        Self {
            file,
            open,
            warnings,
            bytes_read: 0,
            definitions: FxHashMap::default(),
            exact_names: FxHashMap::default(),
            images: FxHashMap::default(),
            channels: FxHashMap::default(),
            unused: BTreeSet::new(),
        }
    }

    /// Loads a material for each name that the file's faces use.
    pub fn load(mut self, obj: &Obj) -> Result<Vec<LoadedMaterial>, ModelError> {
        for names in &obj.libraries {
            self.read_libraries(names)?;
        }
        let materials = obj.materials.iter().map(|name| self.load_material(name)).collect();
        if !self.unused.is_empty() {
            let named = self.unused.into_iter().take(MAX_PROPERTIES_NAMED).collect();
            self.warnings.push(Warning::UnusedProperties(named));
        }
        materials
    }

    /// Reads the files of one `mtllib` statement. `mtllib` lists files, but exporters also put one name with
    /// spaces there.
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

    /// Reads one MTL file. Returns whether it was found.
    fn read_library(&mut self, name: &str) -> Result<bool, ModelError> {
        let Some((path, bytes)) = self.find("", name)? else { return Ok(false) };
        let folder = &path[..path.len() - file_name(&path).len()];
        mtl::parse(&path, &bytes, |definition| {
            self.exact_names.insert(normalized_name(&definition.name), definition.name.clone());
            self.definitions.insert(definition.name.clone(), (definition, folder.into()));
        })?;
        Ok(true)
    }

    fn load_material(&mut self, name: &str) -> Result<LoadedMaterial, ModelError> {
        let mut material = Material::named(name);
        let by_normalized_name = || self.definitions.get(self.exact_names.get(&normalized_name(name))?);
        let Some((definition, folder)) = self.definitions.get(name).or_else(by_normalized_name).cloned()
        else {
            if material.finish == Finish::Plain
                && !matches!(name, "" | "(null)")
                && !self.warnings.iter().any(|warning| matches!(warning, Warning::MissingLibrary(_)))
            {
                self.warn(Warning::MissingMaterial(name.into()));
            }
            return Ok(LoadedMaterial::new(material, None));
        };
        self.note_unused(&definition);
        material.colour = definition.colour.unwrap_or(material.colour);
        material.opacity = definition.opacity.unwrap_or(1.0);

        let mut placement = None;
        if let Some(map) = &definition.texture {
            match self.image(&folder, &map.file)? {
                Some(Ok(image)) => {
                    material.finish = Finish::Image(image);
                    placement = Some(map);
                }
                Some(Err(error)) => self.warn(Warning::UnusableTexture(map.file.clone(), error)),
                None => self.warn(Warning::MissingTexture(map.file.clone())),
            }
        }
        if let Some(map) = &definition.mask {
            // Blender before 2.80 wrote `d 0` for a material whose opacity is all in its mask.
            if material.opacity == 0.0 {
                material.opacity = 1.0;
            }
            material.mask = self.mask(&folder, map, &material.finish)?;
            if material.mask.is_some() {
                match placement {
                    Some(texture) if (texture.scale, texture.offset) == (map.scale, map.offset) => {}
                    Some(_) => self.warn(Warning::MaskPlacement(map.file.clone())),
                    None => {
                        material.finish = Finish::Image(Image::of_colour(material.colour));
                        placement = Some(map);
                    }
                }
            }
        }
        Ok(LoadedMaterial::new(material, placement))
    }

    /// The mask that a `map_d` statement names. `None` also when the mask says no more than the texture's own
    /// alpha.
    fn mask(&mut self, folder: &str, map: &TextureMap, finish: &Finish) -> Result<Option<Mask>, ModelError> {
        let mut image = match self.image(folder, &map.file)? {
            Some(Ok(image)) => image,
            Some(Err(error)) => {
                self.warn(Warning::UnusableMask(map.file.clone(), error));
                return Ok(None);
            }
            None => {
                self.warn(Warning::MissingMask(map.file.clone()));
                return Ok(None);
            }
        };
        let is_the_texture = matches!(finish, Finish::Image(texture) if *texture == image);
        let uses_alpha = match map.channel {
            None | Some('m') if is_the_texture => return Ok(None),
            // Where the picture is not decoded, the browser takes its brightness times any alpha.
            None => image.size.is_some() && image.may_have_alpha,
            Some(channel) => channel == 'm',
        };
        if let Some(channel) = map.channel.and_then(|channel| "rgb".find(channel)) {
            let key = (format!("{folder}{}", map.file), channel);
            let separate = || Some(Image::from_pixels(&image.pixels()?.channel(channel)));
            match self.channels.entry(key).or_insert_with(separate) {
                Some(grey) => image = grey.clone(),
                None => _ = self.unused.insert("-imfchan".into()),
            }
        }
        Ok(Some(Mask { image, uses_alpha }))
    }

    fn note_unused(&mut self, definition: &Definition) {
        self.unused.extend(definition.unused.iter().cloned());
        for map in definition.texture.iter().chain(&definition.mask) {
            self.unused.extend(map.unused_options.iter().map(|&option| option.into()));
        }
        if let Some(ambient) = &definition.ambient_texture
            && definition.texture.as_ref().is_none_or(|texture| texture.file != ambient.file)
        {
            self.unused.insert("map_ka".into());
        }
    }

    /// Adds a warning, unless it has been given. Many materials may name one file.
    fn warn(&mut self, warning: Warning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// The image of this name. `None` when there is no such file.
    fn image(&mut self, folder: &str, name: &str) -> Result<Option<Result<Image, ImageError>>, ModelError> {
        let key = format!("{folder}{name}");
        if let Some(image) = self.images.get(&key) {
            return Ok(image.clone());
        }
        let image = self.find(folder, name)?.map(|(_, bytes)| Image::new(&bytes));
        self.images.insert(key, image.clone());
        Ok(image)
    }

    /// The path and the bytes of a file. Paths are often those of the author's machine, so the bare name is
    /// tried too.
    fn find(&mut self, folder: &str, name: &str) -> Result<Option<(String, Vec<u8>)>, ModelError> {
        let name = name.trim_matches('"').replace('\\', "/");
        let paths = [format!("{folder}{name}"), name.clone(), format!("{folder}{}", file_name(&name))];
        let found = paths.into_iter().find_map(|path| (self.open)(&path).map(|bytes| (path, bytes)));
        self.bytes_read += found.as_ref().map_or(0, |(_, bytes)| bytes.len());
        if self.bytes_read > MAX_FILE_BYTES {
            return Err(ModelError::OverLimit {
                file: self.file.into(),
                limit: MAX_FILE_BYTES >> 20,
                what: "MiB of materials and textures",
            });
        }
        Ok(found)
    }
}

/// What is left of a typed name without its capitals and a comment such as `#walls`.
fn normalized_name(name: &str) -> String {
    let uncommented =
        name.split_once(" #").filter(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_digit()));
    uncommented.map_or(name, |(name, _)| name).trim_end().to_lowercase()
}
