use doom_content::image::PictureId;
use doom_content::pack::awaited_by_picture;
use doom_engine::game::{Cast, Ending, Finale, FinaleStage};

use super::{Easel, HEIGHT, Mark, WIDTH};

const MARGIN: i32 = 10;
const LINE_HEIGHT: usize = 11;

impl Easel<'_> {
    #[doc(alias = "F_Drawer")]
    pub(super) fn finale(&mut self, finale: &Finale) {
        let backdrop = finale.backdrop_lump(&self.assets.info);
        match (finale.stage, finale.cast) {
            (_, Some(cast)) => {
                self.picture(backdrop);
                self.cast(cast);
            }
            (FinaleStage::Text, _) => {
                self.awaited.extend(awaited_by_picture(self.assets, PictureId::Flat(backdrop)));
                self.poster.backdrop = Some(backdrop);
                self.story(finale);
            }
            _ => self.ending(finale.ending(self.assets.edition)),
        }
    }

    fn story(&mut self, finale: &Finale) {
        let info = &self.assets.info;
        self.poster.text = info.strings.get(&finale.text).unwrap_or_default().into();
        for (line, y) in finale.typed(info).lines().zip((MARGIN..HEIGHT).step_by(LINE_HEIGHT)) {
            self.write(line, MARGIN, y);
        }
    }

    fn ending(&mut self, ending: Ending) {
        self.poster.text = "The end".into();
        match ending {
            Ending::Picture(lump) => self.picture(lump),
            Ending::Panorama { scroll, sign } => {
                self.put("PFUB2", -(scroll as i32), 0);
                self.put("PFUB1", WIDTH - scroll as i32, 0);
                sign.into_iter().for_each(|lump| self.mark(Mark { lump, x: 108, y: 68, is_mirrored: false }));
            }
        }
    }

    #[doc(alias = "F_CastDrawer")]
    fn cast(&mut self, cast: Cast) {
        let (info, archive) = (&self.assets.info, &self.assets.archive);
        let state = info.state(cast.state);
        // A lump holds one view, and perhaps another as its mirror image.
        let is_from_the_front =
            |view: &[u8]| matches!(*view, [frame, b'0' | b'1'] if frame.wrapping_sub(b'A') == state.frame);
        let sprite = archive.sprite_names().iter().rev().find_map(|&lump| {
            let view = lump.as_bytes().strip_prefix(&state.sprite)?.chunks(2).position(is_from_the_front)?;
            Some(Mark { lump, x: WIDTH / 2, y: 170, is_mirrored: view > 0 })
        });
        self.write_centred(cast.name(info), 180);
        sprite.into_iter().for_each(|sprite| self.mark(sprite));
        self.poster.text = cast.name(info).into();
    }
}
