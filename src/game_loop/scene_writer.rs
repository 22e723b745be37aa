//! From a game to the signals of its level and its HUD. Only what differs from the last frame is written.

use std::cell::LazyCell;
use std::f32::consts::TAU;
use std::sync::Arc;

use doom_browser::{ImageCache, now};
use doom_client::MapMode;
use doom_client::loading::LoadedWads;
use doom_client::platform::DrawRequest;
use doom_content::art::{Art, pictures_to_preload};
use doom_content::image::{Image, PictureId, Shade};
use doom_engine::game::{Game, Phase};
use doom_engine::map::Map;
use doom_engine::sim::Event;
use doom_scene::{
    CameraController, Detail, DetailChooser, FaceAnimation, Frame, LevelScene, Look, PictureRequest,
    PlaneSide, Scene, Sky, Status, Tint, View,
};
use leptos::prelude::*;

use crate::Position;
use crate::components::inspection::{Inspection, Part};
use crate::signals::level::LevelWriters;
use crate::signals::rows::{Nodes, SetIfChanged};
use crate::signals::{GameSignals, SkyPaint};

/// How much time after each frame goes into making images: behind the loading screen, and in play.
const LOADING_IMAGES_MS: f64 = 20.0;
const PLAYING_IMAGES_MS: f64 = 2.0;
/// How much of a frame goes into the enhanced look's lightmaps: while the game stands still, and in play.
const RESTING_LIGHTMAPS_MS: f64 = 20.0;
const PLAYING_LIGHTMAPS_MS: f64 = 3.0;
/// In a hurry, so many pictures are preloaded at a time.
const PRELOAD_STEP: usize = 4;

/// Writes the pictures of one set of WADs, level after level.
pub struct SceneWriter {
    wads: LoadedWads,
    signals: GameSignals,
    level: Level,
    face: FaceAnimation,
    detail: DetailChooser,
}

/// What is thrown away with a level.
struct Level {
    map: Arc<Map>,
    scene: SceneSetup,
    images: ImageCache,
    /// The pictures that the level will need, and that have not been asked for.
    to_preload: Vec<PictureId>,
    rows: LevelWriters,
    /// The number of surfaces in the last picture.
    drawn: usize,
    is_ready: bool,
    /// Whether the first picture waits only for what is in view.
    is_hurried: bool,
    /// Whether the screens after the level are on, which need none of its images. A seek or a save can lead straight there.
    is_over: bool,
    /// Whether the colormap has changed, and the images in view have yet to follow.
    is_recolouring: bool,
}

/// How far a level's scene has been made. Reading a map, laying it out and drawing it each get a frame, so that no task
/// blocks the page for long.
enum SceneSetup {
    JustRead,
    Due,
    Done(Box<LevelScene>),
}

impl SceneSetup {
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
        setup.record_previous_tic(game);
        setup
    }

    fn record_previous_tic(&mut self, game: &Game) {
        if let Self::Done(scene) = self {
            scene.record_previous_tic(game);
        }
    }
}

impl Level {
    fn new(wads: &LoadedWads, game: &Game, signals: GameSignals) -> Self {
        let rows = LevelWriters::default();
        signals.level.set(Some(rows.rows()));
        Self {
            map: game.map().clone(),
            scene: SceneSetup::JustRead,
            images: ImageCache::new(wads.art.clone(), wads.downloads.clone()),
            to_preload: pictures_to_preload(game, &wads.art),
            rows,
            drawn: 0,
            is_ready: false,
            is_hurried: false,
            is_over: false,
            is_recolouring: false,
        }
    }

    /// Asks for the level's pictures. In a hurry it takes a few at a time, and only while nothing in view is waiting.
    fn preload(&mut self, look: Look) {
        let (ready, wanted) = self.images.progress();
        let left = if !self.is_hurried {
            0
        } else if self.is_ready && ready == wanted {
            self.to_preload.len().saturating_sub(PRELOAD_STEP)
        } else {
            return;
        };
        let image = |picture| match (picture, look) {
            (PictureId::Wall(_) | PictureId::Flat(_), Look::Enhanced) => {
                Image { picture, shade: Shade::BRIGHTEST }
            }
            _ => Image { picture, shade: Shade::MEDIUM },
        };
        self.images.prepare(self.to_preload.drain(left..).map(image));
    }
}

impl SceneWriter {
    pub fn new(wads: LoadedWads, game: &Game, signals: GameSignals) -> Self {
        let level = Level::new(&wads, game, signals);
        Self { level, wads, signals, face: FaceAnimation::default(), detail: DetailChooser::default() }
    }

    /// Whether the level's first picture is complete.
    pub fn is_ready(&self) -> bool {
        self.level.is_ready || self.level.is_over
    }

    /// How many percent of the images that have been asked for are made.
    pub fn percent_ready(&self) -> u8 {
        let (ready, wanted) = self.level.images.progress();
        (ready * 100 / wanted.max(1)) as u8
    }

    /// How many of the level's surfaces the last picture left out.
    pub fn culled(&self, game: &Game) -> usize {
        let SceneSetup::Done(scene) = &self.level.scene else { return 0 };
        scene.surface_total(game).saturating_sub(self.level.drawn)
    }

    pub fn before_tic(&mut self, game: &Game) {
        self.level.scene.record_previous_tic(game);
    }

    pub fn after_tic(&mut self, game: &Game) {
        if game.events().contains(&Event::LevelStart) {
            self.restart(game);
        }
        self.face.tick(game);
    }

    /// Follows a game that has jumped in time, perhaps to another level. A level that stays keeps its images.
    pub fn restart(&mut self, game: &Game) {
        if !Arc::ptr_eq(&self.level.map, game.map()) {
            self.level = Level::new(&self.wads, game, self.signals);
        }
        self.level.scene.record_previous_tic(game);
        self.face = FaceAnimation::default();
        // A host hears of a load or a restart before the next picture, and may read the handle then.
        self.write_status(game);
    }

    /// Does the same, but the picture comes as soon as it can.
    pub fn restart_in_a_hurry(&mut self, game: &Game) {
        self.restart(game);
        self.level.is_hurried = true;
        // The new place may show what has not been preloaded.
        self.level.is_ready &= self.level.to_preload.is_empty();
    }

    /// Goes on with WADs that differ only in their maps, so that the images stay right.
    pub fn replace_maps(&mut self, wads: LoadedWads, game: &Game) {
        let old = std::mem::replace(&mut self.level, Level::new(&wads, game, self.signals));
        self.level.scene = SceneSetup::done(&wads.art, game);
        self.level.images = old.images;
        self.level.is_ready = old.is_ready;
        self.wads = wads;
        self.restart(game);
    }

    /// Writes one picture, and asks for the images that are still missing.
    pub fn write(&mut self, game: &Game, camera: &mut CameraController, request: DrawRequest) {
        let inspection = self.signals.inspection.get_untracked();
        self.write_status(game);
        self.write_tint(game, camera.view());
        self.level.is_over = !matches!(game.phase(), Phase::Level);
        if self.level.is_over {
            return self.write_surfaces(game, Frame::default(), &inspection);
        }

        self.level.preload(self.signals.look.get_untracked());
        let (ready, wanted) = self.level.images.progress();
        let Some(scene) = self.take_picture(game, camera, request, &inspection) else { return };
        self.write_scene(game, scene, &inspection);

        let level = &mut self.level;
        let (_, wanted_now) = level.images.progress();
        let is_complete = ready == wanted && wanted_now == wanted;
        level.is_ready |= is_complete;
        level.is_recolouring &= !is_complete;
        let is_loading = !level.is_ready || level.is_recolouring || !level.to_preload.is_empty();
        level.images.work_after_frame(if is_loading { LOADING_IMAGES_MS } else { PLAYING_IMAGES_MS });
    }

    fn take_picture(
        &mut self,
        game: &Game,
        camera: &mut CameraController,
        request: DrawRequest,
        inspection: &Inspection,
    ) -> Option<Scene> {
        let signals = self.signals;
        let is_ready = self.is_ready();
        let is_at_rest = request.is_at_rest || !is_ready;
        let detail = if is_at_rest { Detail::Full } else { self.detail.after_frame(request.seconds) };
        signals.detail.set_if_changed(detail);
        let lightmaps_ms = if is_at_rest { RESTING_LIGHTMAPS_MS } else { PLAYING_LIGHTMAPS_MS };
        let deadline = LazyCell::new(|| now() + lightmaps_ms);
        let inserts = signals.inserts.read_value().requests();
        let solids = signals.solids.read_value().requests();
        let request = PictureRequest {
            lens: signals.lens.get_untracked(),
            fraction: request.fraction,
            seconds: request.seconds,
            turn_ahead: request.turn_ahead,
            pitch: request.pitch,
            camera_input: request.camera_input,
            look: signals.look.get_untracked(),
            detail,
            shows_landmarks: signals.shows_landmarks.get_untracked(),
            has_time: Some(&|| now() <= *deadline),
            inserts: &inserts,
            solids: &solids,
            ..inspection.request()
        };
        let scene = self.level.scene.advance(&self.wads.art, game)?;
        if scene.needs_extras(camera, &request) {
            untrack(|| signals.extras.require());
        }
        if !is_ready && signals.extras.hold_up_picture() {
            return None;
        }
        Some(scene.picture(game, camera, &request))
    }

    fn write_status(&self, game: &Game) {
        self.signals.status.set_if_changed(Some(Status::of(game, self.face.face(game))));
    }

    fn write_tint(&self, game: &Game, view: View) {
        // A still picture is of the first tic, and would keep its flash for good.
        let is_first_tic = game.world().game.tic <= 1;
        let tint = match view {
            _ if is_first_tic => None,
            View::First => Tint::of(game.player(), &self.wads.art.colours),
            View::Follow | View::Spectator => Tint::seen_from_outside(game.player(), &self.wads.art.colours),
        };
        self.signals.tint.set_if_changed(tint);
    }

    fn write_scene(&mut self, game: &Game, scene: Scene, inspection: &Inspection) {
        let Scene {
            camera_state,
            eye,
            angle,
            frame,
            colormap,
            skies,
            sky_opacity,
            backdrop_opacity,
            aim,
            markers,
            held,
        } = scene;
        let (signals, images) = (self.signals, &mut self.level.images);
        self.level.is_recolouring |= images.set_colormap(colormap);
        signals.camera_state.set_if_changed(camera_state);
        signals.player.set_if_changed(Position {
            x: eye.x,
            y: eye.y,
            z: eye.z,
            angle: angle.rem_euclid(TAU),
        });
        signals.aim.set_if_changed(aim);
        signals.backdrop.set_if_changed(backdrop_opacity);
        self.level.rows.write_markers(markers);
        let skies = skies.into_iter().filter(|_| sky_opacity > 0.0 && !inspection.hides[Part::Sky]);
        let paint = |sky: Sky| SkyPaint {
            image: images.css(sky.image),
            sky,
            opacity: sky_opacity,
            skyline: frame.skyline,
        };
        signals.skies.set_if_changed(skies.map(paint).collect());
        for (signal, held) in signals.held.into_iter().zip(held) {
            signal.set_if_changed(held.map(|held| (held, images.css(held.image))));
        }
        let is_under_automap =
            self.level.is_ready && signals.overlay.map_mode.get_untracked() == Some(MapMode::Whole);
        self.write_surfaces(game, if is_under_automap { Frame::default() } else { frame }, inspection);
    }

    fn write_surfaces(&mut self, game: &Game, mut frame: Frame, inspection: &Inspection) {
        let Level { images, rows, drawn, .. } = &mut self.level;
        let shows = |part| !inspection.hides[part];
        frame.walls.retain(|_| shows(Part::Walls));
        frame.planes.retain(|plane| match plane.key.side {
            PlaneSide::Floor => shows(Part::Floors),
            PlaneSide::Ceiling => shows(Part::Ceilings),
        });
        frame.overview_layers.retain(|_| shows(Part::Floors));
        frame.sprites.retain(|_| shows(Part::Sprites));
        frame.sprite_groups.retain(|_| shows(Part::Sprites));
        frame.solids.retain(|_| shows(Part::Sprites));
        *drawn = frame.surface_count();

        self.signals.inserts.read_value().place(&frame.inserts);
        let mut css = |image| {
            let css = images.css(image);
            if shows(Part::Textures) { css } else { None }
        };
        // The inspector holds on to a surface by its node.
        let nodes = if inspection.is_open { Nodes::Dropped } else { Nodes::Reused };
        rows.write(frame, game.map(), nodes, &mut css);
    }
}
