//! From the scene to the signals. Only what differs from the last frame is written.

use std::f32::consts::TAU;
use std::sync::Arc;

use doom_client::controls::Setting;
use doom_content::art::{Art, pictures_of, sky_of};
use doom_content::image::{Image, PictureId, Shade};
use doom_engine::game::{Game, Phase};
use doom_engine::info::TICS_PER_SECOND;
use doom_engine::map::Map;
use doom_engine::sim::Event;
use doom_scene::{
    CameraController, FaceAnimation, Frame, LevelScene, Look, PlaneSide, Request, Scene, Status, Tint,
};
use leptos::prelude::*;

use super::loading::Stock;
use crate::api::Position;
use crate::browser::Images;
use crate::components::hud::Graphics;
use crate::components::inspection::{Inspection, Part};
use crate::components::screens::Screen;
use crate::signals::level::LevelWriters;
use crate::signals::rows::SetIfChanged;
use crate::signals::{GameSignals, SkyPaint};

const MESSAGE_TICS: i32 = 4 * TICS_PER_SECOND;
/// How much of a frame goes into making images: behind the loading screen, and in play.
const LOADING_MS: f64 = 20.0;
const PLAYING_MS: f64 = 1.5;
const BACKLOG_STEP: usize = 4;

pub struct Painter {
    pub stock: Stock,
    signals: GameSignals,
    level: Level,
    face: FaceAnimation,
    message_tics: i32,
}

/// What is thrown away with a level.
struct Level {
    map: Arc<Map>,
    scene: Setup,
    images: Images,
    /// Pictures that the level will need, and that have not been asked for.
    backlog: Vec<PictureId>,
    rows: LevelWriters,
    drawn: usize,
    is_ready: bool,
    /// Whether the first picture waits only for what is in view.
    is_hurried: bool,
    /// A seek or a save can lead straight to the screens after a level, which need none of its images.
    is_over: bool,
}

/// Reading a map, laying it out and drawing it each get a frame, so that no task blocks the page for long.
enum Setup {
    JustRead,
    Due,
    Done(Box<LevelScene>),
}

impl Setup {
    /// Takes one step. It gives the scene from the frame after the one that makes it.
    fn advance(&mut self, art: &Arc<Art>, game: &Game) -> Option<&mut LevelScene> {
        *self = match self {
            Self::Done(scene) => return Some(scene),
            Self::JustRead => Self::Due,
            Self::Due => Self::done(art, game),
        };
        None
    }

    fn done(art: &Arc<Art>, game: &Game) -> Self {
        let mut setup = Self::Done(Box::new(LevelScene::new(art.clone(), game)));
        setup.remember(game);
        setup
    }

    fn remember(&mut self, game: &Game) {
        if let Self::Done(scene) = self {
            scene.remember(game);
        }
    }
}

impl Level {
    fn new(Stock { art, downloads, .. }: &Stock, game: &Game, signals: GameSignals) -> Self {
        let (images, rows) = (Images::new(art.clone(), downloads.clone()), LevelWriters::default());
        signals.level.set(Some(rows.rows()));
        Self {
            map: game.map().clone(),
            scene: Setup::JustRead,
            images,
            backlog: pictures_of(game, art).into_iter().collect(),
            is_hurried: false,
            rows,
            drawn: 0,
            is_ready: false,
            is_over: false,
        }
    }

    /// In a hurry, it takes a few at a time, and only while nothing in view is waiting.
    fn prepare_backlog(&mut self, look: Look) {
        let (ready, wanted) = self.images.progress();
        let left = match self.is_hurried {
            false => 0,
            true if self.is_ready && ready == wanted => self.backlog.len().saturating_sub(BACKLOG_STEP),
            true => return,
        };
        let image = |picture| match (picture, look) {
            (PictureId::Wall(_) | PictureId::Flat(_), Look::Enhanced) => {
                Image { picture, shade: Shade::BRIGHTEST }
            }
            _ => Image { picture, shade: Shade::USUAL },
        };
        self.images.prepare(self.backlog.drain(left..).map(image));
    }
}

impl Painter {
    pub fn new(stock: Stock, game: &Game, signals: GameSignals) -> Self {
        signals.graphics.set(Some(Graphics::new(stock.art.clone())));
        Self {
            level: Level::new(&stock, game, signals),
            stock,
            signals,
            face: FaceAnimation::default(),
            message_tics: 0,
        }
    }

    /// Whether the level's first picture is complete.
    pub fn is_ready(&self) -> bool {
        self.level.is_ready || self.level.is_over
    }

    /// Whether the next tic has all that it needs.
    pub fn can_go_on(&self, game: &Game) -> bool {
        self.stock.downloads.failure().is_none()
            && game.pending_map().is_none_or(|map| self.stock.has_map(map))
    }

    pub fn progress(&self, game: &Game) -> Screen {
        let (ready, wanted) = self.level.images.progress();
        Screen::Loading {
            what: format!("Preparing {}", game.map().name),
            percent: Some((ready * 100 / wanted.max(1)) as u8),
        }
    }

    pub fn culled(&self, game: &Game) -> usize {
        let Setup::Done(scene) = &self.level.scene else { return 0 };
        scene.surface_total(game).saturating_sub(self.level.drawn)
    }

    pub fn before_tic(&mut self, game: &Game) {
        self.level.scene.remember(game);
    }

    pub fn after_tic(&mut self, game: &Game) {
        self.message_tics = (self.message_tics - 1).max(0);
        let has_messages = self.signals.settings.read_untracked().is_on(Setting::Messages);
        for &event in game.events() {
            match event {
                Event::LevelStart => self.restart(game),
                Event::Message(player, mnemonic) if player == game.viewer() && has_messages => {
                    self.say(self.stock.art.assets.info.strings.get(mnemonic).unwrap_or(mnemonic).into());
                }
                _ => {}
            }
        }
        self.face.tick(game);
    }

    /// Shows a line of text for a few seconds.
    pub fn say(&mut self, text: String) {
        self.message_tics = MESSAGE_TICS;
        self.signals.message.set_if_changed(Some(text));
    }

    /// For a game that has jumped in time, perhaps to another level.
    pub fn restart(&mut self, game: &Game) {
        if !Arc::ptr_eq(&self.level.map, game.map()) {
            self.level = Level::new(&self.stock, game, self.signals);
        }
        self.level.scene.remember(game);
        (self.face, self.message_tics) = Default::default();
    }

    /// For files that differ only in their maps, so that the images stay right.
    pub fn restock(&mut self, stock: Stock, game: &Game) {
        let old = std::mem::replace(&mut self.level, Level::new(&stock, game, self.signals));
        self.level.scene = Setup::done(&stock.art, game);
        (self.level.images, self.level.is_ready, self.stock) = (old.images, old.is_ready, stock);
        self.restart(game);
    }

    /// Like [`Painter::restart`], but the picture comes as soon as it can.
    pub fn jump(&mut self, game: &Game) {
        self.restart(game);
        self.level.is_hurried = true;
        // The new place may show what is still in the backlog.
        self.level.is_ready &= self.level.backlog.is_empty();
    }

    pub fn paint(
        &mut self,
        game: &Game,
        director: &mut CameraController,
        request: &Request,
        inspection: &Inspection,
    ) {
        let signals = self.signals;
        signals.status.set_if_changed(Some(Status::of(game, self.face.face(game))));
        // A still picture is of the first tic, and would keep its flash for good.
        signals.tint.set_if_changed(
            Tint::of(game.player(), &self.stock.art.colours).filter(|_| game.world().game.tic > 1),
        );
        if self.message_tics == 0 {
            signals.message.set_if_changed(None);
        }
        self.level.is_over = !matches!(game.phase(), Phase::Level);
        if self.level.is_over {
            return self.write_rows(game, Frame::default(), inspection);
        }

        self.level.prepare_backlog(request.look);
        let (ready, wanted) = self.level.images.progress();
        let Some(scene) = self.level.scene.advance(&self.stock.art, game) else { return };
        let Scene { shot, eye, angle, frame, sky_opacity, aim, held } =
            scene.picture(game, director, request);
        signals.shot.set_if_changed(shot);
        signals.player.set_if_changed(Position {
            x: eye.x,
            y: eye.y,
            z: eye.z,
            angle: angle.rem_euclid(TAU),
        });
        signals.aim.set_if_changed(aim);
        signals.sky.set_if_changed(
            (frame.has_sky() && sky_opacity > 0.0 && !inspection.hides[Part::Sky]).then(|| {
                let name = sky_of(game.map().name);
                let image =
                    self.level.images.css(Image { picture: PictureId::Sky(name), shade: Shade::BRIGHTEST });
                SkyPaint {
                    image,
                    repeat: self.stock.art.texture_size(name).x,
                    opacity: sky_opacity,
                    skyline: frame.skyline,
                }
            }),
        );
        for (signal, held) in signals.held.into_iter().zip(held) {
            signal.set_if_changed(held.map(|held| (held, self.level.images.css(held.image))));
        }
        self.write_rows(game, frame, inspection);

        let level = &mut self.level;
        level.is_ready |= ready == wanted && level.images.progress().1 == wanted;
        if level.is_ready {
            self.stock.downloads.go_on_in_background();
        }
        level.images.work(if level.is_ready && level.backlog.is_empty() { PLAYING_MS } else { LOADING_MS });
    }

    fn write_rows(&mut self, game: &Game, mut frame: Frame, inspection: &Inspection) {
        let Level { images, rows, drawn, .. } = &mut self.level;
        let (map, shows) = (game.map(), |part| !inspection.hides[part]);
        frame.walls.retain(|_| shows(Part::Walls));
        frame.planes.retain(|plane| {
            shows(if plane.key.side == PlaneSide::Floor { Part::Floors } else { Part::Ceilings })
        });
        frame.terraces.retain(|_| shows(Part::Floors));
        frame.sprites.retain(|_| shows(Part::Sprites));
        frame.solids.retain(|_| shows(Part::Sprites));
        *drawn = frame.surface_count();

        self.signals.inserts.read_value().place(&frame.inserts);
        rows.write(frame, map, &mut |image| images.css(image).filter(|_| shows(Part::Textures)));
    }
}
