use doom_engine::game::CheatRequest;

use super::campaign::Next;
use crate::game_loop::Runtime;

impl Runtime {
    /// Returns whether the character belongs to a cheat, so that its key must do nothing else.
    pub(in crate::game_loop) fn type_character(&mut self, character: char) -> bool {
        let is_on_title = self.front.is_on_title();
        let game = self.running.as_mut().and_then(|running| running.session.live_game());
        let Some(game) = game.filter(|_| !is_on_title) else { return false };
        let code = self.front.typist.press(character, &game.assets().info);
        let is_cheat = code.is_some() || self.front.typist.is_amid_code(&game.assets().info);
        match code.and_then(|code| game.cheat(code)) {
            Some(CheatRequest::Warp(map)) => self.start_next(map, Next::Warp),
            Some(CheatRequest::Play(song)) => self.front.sounds.request = Some((game.music(), song)),
            Some(CheatRequest::RevealMap) => self.front.automap.reveal_more(),
            Some(CheatRequest::Show(text)) => self.say(text),
            None => {}
        }
        is_cheat
    }
}
