//! The larger rules that only Boom and its successors have. The site and the element download them when a game needs them.

use doom_lazy::lazy;

use super::player::AfterAction;
use super::specials::{Elevator, GeneralEffect, MoverStatus, Subject, Way};
use super::{ObjectId, PlayerId, Simulation};
use crate::info::{Mbf21Action, Mbf21WeaponAction, MbfAction, StateId};
use crate::map::{LineId, Map, MapError, SectorId};
use crate::sim::Compatibility;
use crate::wad::Archive;

/// Declares [`Boom`], with a function for each of these methods of [`Simulation`].
macro_rules! rules {
    ($($method:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        /// The functions through which all of that code is reached. A direct call would bring it into the first download.
        pub struct Boom {
            pub(crate) reread_map: fn(&mut Map, &Archive, Compatibility) -> Result<(), MapError>,
            $($method: fn(&mut Simulation, $($type),*) $(-> $result)?,)*
        }

        const CODE: Boom = Boom {
            reread_map: Map::reread,
            $($method: |simulation, $($argument),*| simulation.$method($($argument),*),)*
        };

        /// A simulation whose methods go through [`BOOM`].
        pub(super) struct ThroughBoom<'s, 'a>(&'s mut Simulation<'a>);

        impl ThroughBoom<'_, '_> {
            // Only a damaged save of v1.9 can ask for a rule that is not here, and then nothing happens.
            $(pub fn $method(self, $($argument: $type),*) $(-> $result)? {
                BOOM.get().map(|boom| (boom.$method)(self.0, $($argument),*)).unwrap_or_default()
            })*
        }
    };
}

rules! {
    start_forces();
    run_forces();
    touch_sectors(id: ObjectId);
    leave_sectors(id: ObjectId);
    refit_touching(sector: SectorId);
    rest(id: ObjectId);
    rebounds(id: ObjectId) -> bool;
    bounce_vertically(id: ObjectId) -> bool;
    step_with_care(id: ObjectId) -> bool;
    choose_heading_with_care(id: ObjectId, target: ObjectId);
    reconsiders_target(id: ObjectId, target: ObjectId) -> bool;
    finds_opponent(id: ObjectId, all_around: bool) -> bool;
    follows_player(id: ObjectId, all_around: bool) -> bool;
    apply_general(effect: GeneralEffect, subject: &Subject) -> bool;
    run_elevator(sector: SectorId, elevator: &Elevator) -> MoverStatus;
    teleport_without_fog(id: ObjectId, way: Way, line: LineId, tag: u16) -> bool;
    run_mbf_action(id: ObjectId, action: MbfAction, state: StateId);
    run_mbf21_action(id: ObjectId, action: Mbf21Action, args: [i32; 8]);
    fire_old_bfg(id: PlayerId);
    run_mbf21_weapon_action(id: PlayerId, action: Mbf21WeaponAction, args: [i32; 8]) -> AfterAction;
}

lazy! {
    /// Until it is loaded, no map loads for any rules but those of v1.9.
    #[module = boom]
    pub static BOOM: Boom = CODE;
}

/// Has those rules come with the caller's own code.
pub fn include_boom() {
    BOOM.provide(CODE);
}

impl<'a> Simulation<'a> {
    pub(super) fn boom(&mut self) -> ThroughBoom<'_, 'a> {
        ThroughBoom(self)
    }
}
