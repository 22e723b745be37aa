//! The tics of a match so far.

use bytes::Bytes;

use crate::{FromRoom, Message, Tic};

const BLOCK_TICS: usize = 1024;

/// The tics that are final. Full blocks are kept as encoded messages, which all who come late share.
#[derive(Default)]
pub struct Log {
    blocks: Vec<Bytes>,
    rest: Vec<Tic>,
}

impl Log {
    pub fn length(&self) -> u32 {
        (self.blocks.len() * BLOCK_TICS + self.rest.len()) as u32
    }

    pub fn push(&mut self, tic: Tic) {
        self.rest.push(tic);
        if self.rest.len() == BLOCK_TICS {
            self.blocks.push(self.encode_rest());
            self.rest.clear();
        }
    }

    /// Messages that hold every tic from this one on.
    pub fn messages_from(&self, tic: u32) -> impl Iterator<Item = Bytes> {
        self.blocks.iter().skip(tic as usize / BLOCK_TICS).cloned().chain([self.encode_rest()])
    }

    fn encode_rest(&self) -> Bytes {
        let first_tic = (self.blocks.len() * BLOCK_TICS) as u32;
        FromRoom::Tics { first_tic, tics: self.rest.clone() }.encode().into()
    }
}
