//! How a room stands, for the page.

use std::collections::VecDeque;
use std::time::Duration;

use doom_engine::game::net_frags;
use doom_engine::sim::PlayerId;
use doom_peer::{MatchRecord, Status};
use doom_room::{Presence, Seat, TICS_PER_SECOND};

use super::Visit;
use crate::campaign::Campaign;
use crate::room::{MatchView, RoomPlayer, RoomView};

/// The view is made this often, and not in every frame.
const INTERVAL: Duration = Duration::from_millis(100);
/// How long a line of chat is new, and how many are at once.
const CHAT_TIME: Duration = Duration::from_secs(10);
const MOST_NEW_LINES: usize = 4;

/// What the page has been told, and when it is told next.
#[derive(Default)]
pub struct ViewWriter {
    latest: Option<RoomView>,
    due: Duration,
    lines_heard: usize,
    /// When each of the new lines came.
    line_times: VecDeque<Duration>,
}

impl ViewWriter {
    /// Has the next frame make the view.
    pub fn hurry(&mut self) {
        self.due = Duration::ZERO;
    }

    fn count_new_lines(&mut self, lines_heard: usize, now: Duration) -> usize {
        self.line_times.extend((self.lines_heard..lines_heard).map(|_| now));
        self.lines_heard = lines_heard;
        self.line_times.retain(|&time| now < time + CHAT_TIME);
        self.line_times.len().min(MOST_NEW_LINES)
    }
}

impl Visit {
    /// The view, if one is due and differs from the last.
    pub(super) fn changed_view(&mut self, campaign: Option<&Campaign>, now: Duration) -> Option<RoomView> {
        if now < self.view.due {
            return None;
        }
        self.view.due = now + INTERVAL;
        let roster = self.peer.roster();
        let settings = roster.settings.as_ref().filter(|_| campaign.is_some());
        let needed_files = settings.filter(|it| !self.lobby.has_files(it)).map(|it| it.files.names.clone());
        let failure = self.failure.as_ref().filter(|_| self.peer.is_in_match() && needed_files.is_none());
        let view = RoomView {
            status: self.peer.status(),
            players: Seat::ALL.into_iter().filter_map(|seat| self.seated_player(seat)).collect(),
            spectators: roster.spectators,
            choice: campaign.and_then(|campaign| self.lobby.choice(&self.peer, campaign)),
            maps: self.lobby.maps.clone(),
            problem: failure.map(|(_, problem)| problem).or_else(|| self.lobby.problem(settings?)).cloned(),
            needed_files,
            latest_match: self.peer.record().map(|record| self.match_view(record)),
            chat: self.peer.chat().to_vec(),
            new_chat_lines: self.view.count_new_lines(self.peer.lines_heard(), now),
        };
        if self.view.latest.as_ref() == Some(&view) {
            return None;
        }
        Some(self.view.latest.insert(view).clone())
    }

    fn seated_player(&self, seat: Seat) -> Option<RoomPlayer> {
        let player = self.peer.roster().players[seat.index()].as_ref()?;
        let is_you = self.peer.own_player().is_some_and(|(own, _)| own == seat);
        let is_cut_off = is_you && self.peer.status() != Status::Connected;
        Some(RoomPlayer {
            name: player.name.clone(),
            seat,
            is_you,
            is_host: player.is_host,
            is_ready: player.is_ready,
            presence: if is_cut_off { Presence::Disconnected } else { player.presence },
            frags: 0,
            kills: 0,
        })
    }

    fn match_view(&self, record: &MatchRecord) -> MatchView {
        let play = self.play.as_ref().filter(|play| play.is_current(&self.peer));
        let world = play.map(|play| play.confirmed().world());
        let player = |seat: Seat| {
            let (id, name) = record.start.players[seat.index()].as_ref()?;
            let is_seated = self.peer.roster().players[seat.index()].as_ref().is_some_and(|it| it.id == *id);
            let mut player = self.seated_player(seat).filter(|_| is_seated).unwrap_or_else(|| RoomPlayer {
                name: name.clone(),
                seat,
                is_you: self.peer.seat_in_match() == Some(seat),
                is_host: false,
                is_ready: false,
                presence: Presence::Disconnected,
                frags: 0,
                kills: 0,
            });
            if let Some(world) = world {
                let id = PlayerId::ALL[seat.index()];
                player.frags = net_frags(id, world[id].frags);
                player.kills = world[id].score.kills;
            }
            Some(player)
        };
        MatchView {
            is_running: self.peer.is_in_match(),
            end: record.end,
            is_deathmatch: world.is_some_and(|world| world.game.options.deathmatch.is_some()),
            seconds: record.length() / TICS_PER_SECOND,
            minutes: record.start.settings.minutes,
            players: Seat::ALL.into_iter().filter_map(player).collect(),
            is_catching_up: play.is_some_and(|play| play.is_catching_up(&self.peer)),
            is_in_dispute: play.is_some_and(|play| play.is_in_dispute()),
        }
    }
}
