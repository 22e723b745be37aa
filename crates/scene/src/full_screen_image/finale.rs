use doom_content::image::PictureId;
use doom_content::pack::missing_pieces_of_picture;
use doom_engine::game::{Cast, Ending, Finale, FinaleStage};

use super::{HEIGHT, ImageBuilder, PlacedGraphic, WIDTH};

const MARGIN: i32 = 10;
const LINE_HEIGHT: usize = 11;

impl ImageBuilder<'_> {
    #[doc(alias = "F_Drawer")]
    pub(super) fn finale(&mut self, finale: &Finale) {
        let backdrop = finale.backdrop_lump(self.assets);
        let archive = &self.assets.archive;
        let is_picture = archive.locate_flat(backdrop).is_none() && archive.locate(backdrop).is_some();
        match (finale.stage, finale.cast) {
            (_, Some(cast)) => {
                self.picture(backdrop);
                self.cast(cast);
            }
            (FinaleStage::Text, _) if is_picture => {
                self.picture(backdrop);
                self.story(finale);
            }
            (FinaleStage::Text, _) => {
                self.awaited.extend(missing_pieces_of_picture(self.assets, PictureId::Flat(backdrop)));
                self.image.backdrop = Some(backdrop);
                self.story(finale);
            }
            _ => self.ending(finale.ending(self.assets)),
        }
    }

    fn story(&mut self, finale: &Finale) {
        self.image.text = finale.story(self.assets).into();
        for (line, y) in finale.typed(self.assets).lines().zip((MARGIN..HEIGHT).step_by(LINE_HEIGHT)) {
            self.write(line, MARGIN, y);
        }
    }

    fn ending(&mut self, ending: Ending) {
        self.image.text = "The end".into();
        match ending {
            Ending::Picture(lump) => self.picture(lump),
            Ending::Panorama { scroll, sign } => {
                self.put("PFUB2", -(scroll as i32), 0);
                self.put("PFUB1", WIDTH - scroll as i32, 0);
                if let Some(lump) = sign {
                    self.add(PlacedGraphic { lump, x: 108, y: 68, is_mirrored: false });
                }
            }
        }
    }

    #[doc(alias = "F_CastDrawer")]
    fn cast(&mut self, cast: Cast) {
        let info = &self.assets.info;
        let archive = &self.assets.archive;
        let state = info.state(cast.state);
        // A lump holds one view, and perhaps another as its mirror image.
        let is_from_the_front =
            |view: &[u8]| matches!(*view, [frame, b'0' | b'1'] if frame.wrapping_sub(b'A') == state.frame);
        let sprite = archive.sprite_names().iter().rev().find_map(|&lump| {
            let view = lump.as_bytes().strip_prefix(&state.sprite)?.chunks(2).position(is_from_the_front)?;
            Some(PlacedGraphic { lump, x: WIDTH / 2, y: 170, is_mirrored: view > 0 })
        });
        self.write_centred(cast.name(info), 180);
        if let Some(sprite) = sprite {
            self.add(sprite);
        }
        self.image.text = cast.name(info).into();
    }
}
