//! The game that a host's props ask for.

use doom_engine::game::{Demo, DemoPlayer, Game, KEYFRAME_READER};

use super::rules::fetch_rules;
use super::{LoadedWads, OnFileProgress};
use crate::platform::Platform;
use crate::session::{CommandSource, Session};
use crate::{DoomError, Start};

/// How long a demo is wound forward before the page gets a turn.
const WINDING_MS: f64 = 40.0;

/// The demo or the game that `start` names. If it names neither, it is what the added files bring. `None` stands for
/// the title, or for a save.
pub async fn first_session(
    wads: &LoadedWads,
    mut start: Start,
    platform: &dyn Platform,
    on_progress: OnFileProgress<'_>,
) -> Result<Option<Session>, DoomError> {
    let assets = wads.assets();
    let title_demos =
        ["DEMO1", "DEMO2", "DEMO3", "DEMO4"].map(|name| Demo::level_of(assets.archive.lump(name)?.data));
    fetch_rules(
        title_demos.into_iter().flatten().fold(assets.options(start.complevel).rules.level, Ord::max),
    )
    .await?;
    if start.demo.is_none() && start.map.is_none() {
        start.demo.clone_from(&wads.featured_demo);
    }
    if let Some(name) = &start.demo {
        let mut session = demo_session(wads, name, on_progress).await?;
        if let CommandSource::Demo(playback) = &mut session.source {
            playback.name = Some(name.clone());
            if start.is_demo_paused {
                playback.pause();
            }
            if let Some(tic) = start.tic {
                let winder = Winder { name, wads, platform, on_progress };
                winder.wind(&mut playback.player, &mut session.game, tic as usize).await?;
                playback.start = playback.player.position();
            }
        }
        return Ok(Some(session));
    }

    if start.map.is_none() && !start.resume {
        start.map = wads.first_added_map.map(|map| map.to_string());
    }
    if start.map.is_none() && !start.has_pose() {
        return Ok(None);
    }
    let map = start.map.as_ref().and_then(|map| map.parse().ok());
    wads.fetch_map(map.unwrap_or(wads.assets().first_map())).await?;
    Session::of_start(wads.assets().clone(), &start).map(Some)
}

async fn demo_session(
    wads: &LoadedWads,
    name: &str,
    on_progress: OnFileProgress<'_>,
) -> Result<Session, DoomError> {
    let demo = wads.demo(name, on_progress).await?;
    fetch_rules(demo.setup.options.rules.level).await?;
    wads.fetch_map(demo.setup.map).await?;
    let mut notices = demo.notices.clone();
    // A demo does not say which files it was made for, and goes astray on any others.
    if wads.assets().archive.lump(name).is_none() {
        notices.push(format!("{name} plays on {}.", wads.wad_set.names.join(", ")));
    }
    Ok(Session { notices, ..Session::of_demo(wads.assets().clone(), demo)? })
}

/// Plays a demo unseen, while the page shows how far it has come.
struct Winder<'a> {
    name: &'a str,
    wads: &'a LoadedWads,
    platform: &'a dyn Platform,
    on_progress: OnFileProgress<'a>,
}

impl Winder<'_> {
    /// Plays up to and including `tic`.
    async fn wind(&self, player: &mut DemoPlayer, game: &mut Game, tic: usize) -> Result<(), DoomError> {
        if tic >= player.length() {
            let last = player.length() - 1;
            return Err(DoomError::of_prop(format!("{}: has no tic {tic}; its last is {last}", self.name)));
        }
        let mut yielded_ms = self.platform.now_ms();
        while player.indexed() <= tic {
            if let Some(map) = player.map_to_index() {
                self.wads.fetch_map(map).await?;
            }
            player.index(1).map_err(DoomError::new)?;
            if self.platform.now_ms() - yielded_ms > WINDING_MS {
                (self.on_progress)(self.name, Some((player.indexed() as u64 * 100 / (tic as u64 + 1)) as u8));
                self.platform.yield_to_page().await;
                yielded_ms = self.platform.now_ms();
            }
        }
        KEYFRAME_READER.load().await.map_err(DoomError::of_download)?;
        player.seek(game, tic + 1).map_err(DoomError::new)
    }
}
