//! The level's pictures as images that CSS can show.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use doom_client::loading::Downloads;
use doom_client::platform::Task;
use doom_content::art::Art;
use doom_content::image::{Colormap, Image, PictureId, Png, PngHeader, Shade};
use doom_content::pack::missing_pieces_of_picture;
use doom_engine::wad::LumpName;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use rustc_hash::FxHashMap;
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlImageElement, Url};

use crate::{now, spawn};

/// The level's images as object URLs. One that is not ready yet is made in the background while the
/// nearest shade stands in, because a background that is still loading would flash.
pub struct ImageCache {
    images: Rc<RefCell<Images>>,
    /// The latest task that was set to make some, which is called off when this is dropped.
    task: Option<Timeout>,
}

struct Images {
    art: Arc<Art>,
    downloads: Downloads,
    pictures: FxHashMap<PictureId, Shades>,
    /// The colormap that images are asked for in, unless it is the usual one.
    colormap: Option<Arc<Colormap>>,
    queue: VecDeque<(Image, Option<Arc<Colormap>>)>,
    counts: Rc<ImageCounts>,
    is_task_due: bool,
}

/// How many images have been asked for, and how many of them are ready.
#[derive(Default)]
struct ImageCounts {
    wanted: Cell<u32>,
    ready: Cell<u32>,
}

/// A shade, and the name of its colormap unless that is the usual one.
type Tone = (Shade, Option<LumpName>);

fn tone(shade: Shade, colormap: &Option<Arc<Colormap>>) -> Tone {
    (shade, colormap.as_ref().map(|colormap| colormap.name))
}

/// The images of one picture.
#[derive(Default)]
struct Shades {
    /// The picture as a PNG file in two parts. The shades differ only in the head, which holds the palette.
    png: Option<(PngHeader, Blob)>,
    /// Each shade that has been asked for, with its image, which is `None` while it is in the queue.
    images: Vec<(Tone, Option<ObjectImage>)>,
}

impl ImageCache {
    /// An empty cache. It waits for `downloads` where a picture is in a piece of a pack.
    pub fn new(art: Arc<Art>, downloads: Downloads) -> Self {
        let images = Images {
            art,
            downloads,
            pictures: FxHashMap::default(),
            colormap: None,
            queue: VecDeque::new(),
            counts: Rc::default(),
            is_task_due: false,
        };
        Self { images: Rc::new(images.into()), task: None }
    }

    /// The value for `background-image`: this image or, while it is being made, the nearest shade that is ready.
    pub fn css(&mut self, image: Image) -> Option<Arc<str>> {
        self.images.borrow_mut().css(image)
    }

    /// Sets the colormap of the images that are asked for from now on. Returns whether it is another than before.
    pub fn set_colormap(&mut self, colormap: Option<Arc<Colormap>>) -> bool {
        let own = &mut self.images.borrow_mut().colormap;
        let old = std::mem::replace(own, colormap);
        old.map(|old| old.name) != own.as_ref().map(|new| new.name)
    }

    /// Makes sure that each picture will have some shade to show.
    pub fn prepare(&mut self, images: impl IntoIterator<Item = Image>) {
        for image in images {
            if !self.images.borrow().pictures.contains_key(&image.picture) {
                self.css(image);
            }
        }
    }

    /// Makes images of the queue for about this long, once the present frame is painted. A blob and its URL each wait
    /// for an answer from another of the browser's processes.
    pub fn work_after_frame(&mut self, milliseconds: f64) {
        let mut images = self.images.borrow_mut();
        if !images.queue.is_empty() && !std::mem::replace(&mut images.is_task_due, true) {
            let images = self.images.clone();
            self.task = Some(Timeout::new(0, move || images.borrow_mut().work(milliseconds)));
        }
    }

    /// How many images are ready, and how many have been asked for.
    pub fn progress(&self) -> (u32, u32) {
        let counts = &self.images.borrow().counts;
        (counts.ready.get(), counts.wanted.get())
    }
}

impl Images {
    fn css(&mut self, image: Image) -> Option<Arc<str>> {
        let shades = self.pictures.entry(image.picture).or_default();
        let wanted = tone(image.shade, &self.colormap);
        if shades.images.iter().all(|(tone, _)| *tone != wanted) {
            shades.images.push((wanted, None));
            self.queue.push_back((image, self.colormap.clone()));
            self.counts.wanted.update(|count| count + 1);
        }
        let ready = shades.images.iter().filter_map(|(tone, made)| Some((*tone, made.as_ref()?.css()?)));
        ready
            .min_by_key(|&((shade, colormap), _)| {
                (colormap != wanted.1, shade.row().abs_diff(image.shade.row()), shade != image.shade)
            })
            .map(|(_, css)| css.clone())
    }

    /// Makes images of the queue for about this long.
    fn work(&mut self, milliseconds: f64) {
        self.is_task_due = false;
        let deadline = now() + milliseconds;
        for _ in 0..self.queue.len() {
            let Some((image, colormap)) = self.queue.pop_front() else { break };
            if self.downloads.require(missing_pieces_of_picture(&self.art.assets, image.picture)) {
                self.make(image, &colormap);
            } else {
                self.queue.push_back((image, colormap));
            }
            if now() > deadline {
                break;
            }
        }
    }

    /// Encodes an image, and has the browser begin to decode it.
    fn make(&mut self, Image { picture, shade }: Image, colormap: &Option<Arc<Colormap>>) {
        let Art { assets, colours, .. } = &*self.art;
        let shades = self.pictures.entry(picture).or_default();
        let (head, body) = shades.png.get_or_insert_with(|| {
            let Png { head, body } = Png::encode(&picture.compose(assets), colours.palette(0));
            (head, png_blob(&Array::of1(&Uint8Array::from(&body[..]))))
        });
        let colours = colormap.as_ref().map_or(colours, |colormap| &colormap.colours);
        let head = Uint8Array::from(&head.with_palette(&shade.palette(colours))[..]);
        let made = ObjectImage::new(&png_blob(&Array::of2(&head, body)), self.counts.clone());
        let tone = tone(shade, colormap);
        shades.images.retain(|(other, _)| *other != tone);
        shades.images.push((tone, Some(made)));
    }
}

fn png_blob(parts: &Array) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type("image/png");
    Blob::new_with_blob_sequence_and_options(parts, &options).unwrap_throw()
}

/// An object URL that is kept loaded, and revoked when dropped.
struct ObjectImage {
    element: HtmlImageElement,
    css: Arc<str>,
    is_ready: Rc<Cell<bool>>,
    _decoding: Task,
}

impl ObjectImage {
    fn new(blob: &Blob, counts: Rc<ImageCounts>) -> Self {
        let url = Url::create_object_url_with_blob(blob).unwrap_throw();
        let element = HtmlImageElement::new().unwrap_throw();
        element.set_src(&url);
        let is_ready = Rc::new(Cell::new(false));
        let decoded = JsFuture::from(element.decode());
        let decoding = spawn({
            let is_ready = is_ready.clone();
            async move {
                // A browser that is short of memory refuses to decode ahead, but still draws the image.
                _ = decoded.await;
                is_ready.set(true);
                counts.ready.update(|count| count + 1);
            }
        });
        Self { element, css: format!("url({url})").into(), is_ready, _decoding: decoding }
    }

    fn css(&self) -> Option<&Arc<str>> {
        self.is_ready.get().then_some(&self.css)
    }
}

impl Drop for ObjectImage {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.element.src());
    }
}
