//! The stored form of doors, floors, lifts, ceilings, lights and switches.

use super::layout::{Layout, stored_enum, stored_struct};
use super::world::StoredPoint;
use crate::sim::internals::{
    Ceiling, CeilingKind, Direction, Door, DoorKind, DoorMotion, Drive, Elevator, Floor, Force, Lift,
    LiftKind, Light, Look, Mover, MoverKind, Movers, Pace, Pattern, PressedSwitch, Pusher, PusherKind,
    Slider, SliderStage, Travel,
};
use crate::sim::{Scrolled, Scroller};
use crate::wad::LumpName;

stored_struct!(StoredMovers for Movers {
    active: Vec<(u32, StoredMover)>,
    started: u32,
    flights: Vec<Vec<(u32, u32)>> = Vec::new(); before 2,
});

stored_struct!(StoredMover for Mover { sector: u32, tag: u16, is_stopped: bool, kind: StoredMoverKind });

stored_enum!(StoredMoverKind for MoverKind {
    Door(door: StoredDoor),
    Floor(floor: StoredFloor),
    Lift(lift: StoredLift),
    Ceiling(ceiling: StoredCeiling),
    Slider(slider: StoredSlider),
    Elevator(elevator: StoredElevator),
});

stored_struct!(StoredDoor for Door {
    kind: StoredDoorKind,
    pace: StoredPace,
    top: i32,
    motion: StoredDoorMotion,
    speed: i32 = Pace::of_door(pace); before 2,
    wait: i32 = DoorKind::usual_wait(kind); before 2,
    light_tag: u16 = 0; before 2,
});

stored_enum!(StoredDoorKind for DoorKind { OpenThenClose, Open, Close, CloseThenOpen, Delayed });

stored_enum!(StoredPace for Pace { Normal, Fast });

stored_enum!(StoredDoorMotion for DoorMotion { Opening, Closing, Waiting { tics: i32 } });

stored_struct!(StoredFloor for Floor { travel: StoredTravel, becomes: Option<StoredLook> });
stored_struct!(StoredLook for Look {
    flat: LumpName,
    special: u16,
    kept_bits: u16 = 0; before 2,
    leaves_special: bool = false; before 2,
});
stored_struct!(StoredElevator for Elevator { direction: StoredDirection, floor: i32, ceiling: i32 });

stored_struct!(StoredTravel for Travel { direction: StoredDirection, goal: i32, speed: i32, force: StoredForce });

stored_enum!(StoredDirection for Direction { Up, Down });

stored_enum!(StoredForce for Force { Yields, Crushes, HurtsAndYields });

stored_struct!(StoredLift for Lift {
    kind: StoredLiftKind,
    low: i32,
    high: i32,
    speed: i32,
    direction: Option<StoredDirection>,
    wait: i32,
    tics_left: i32,
});

stored_enum!(StoredLiftKind for LiftKind {
    DownAndBack(pace: StoredPace),
    Perpetual,
    RaiseBy(units: i32),
    RaiseToNext,
    Toggle,
});

stored_struct!(StoredCeiling for Ceiling {
    kind: StoredCeilingKind,
    bottom: i32,
    top: i32,
    speed: i32,
    direction: StoredDirection,
    becomes: Option<StoredLook> = None; before 2,
});

stored_enum!(StoredCeilingKind for CeilingKind {
    DownToFloor, DownToAboveFloor, UpToHighest, Crusher, FastCrusher, SilentCrusher, DownToLowestCeiling,
    DownToHighestFloor, General { crushes: bool }, GeneralCrusher { speed: i32, is_silent: bool },
});

stored_struct!(StoredSlider for Slider { quarter_turns: u8, shift: u8, last_shift: u8, stage: StoredSliderStage });

stored_enum!(StoredSliderStage for SliderStage {
    Opening,
    Open { tics: u8 },
    Closing,
    Pushed { next: u32, cells_left: u8 },
});

stored_struct!(StoredLight for Light { sector: u32, pattern: StoredPattern, dark: i16, bright: i16, tics_left: i32 });

stored_enum!(StoredPattern for Pattern { Flicker, Fire, Strobe { dark_tics: i32 }, Glow { step: i16 } });

stored_struct!(StoredPressedSwitch for PressedSwitch { line: u32, part: u8, texture: LumpName, tics_left: i32 });

stored_struct!(StoredScroller for Scroller {
    scrolled: StoredScrolled,
    shift: StoredPoint,
    step: StoredPoint,
    rate: StoredPoint,
    drive: StoredDrive,
});
stored_enum!(StoredScrolled for Scrolled { Side(id: u32), Floor(id: u32), Ceiling(id: u32), Objects(id: u32) });
stored_enum!(StoredDrive for Drive {
    Constant,
    Displacement { control: u32, height: i32 },
    Acceleration { control: u32, height: i32 },
});

stored_struct!(StoredPusher for Pusher { kind: StoredPusherKind, sector: u32, strength: StoredPoint });
stored_enum!(StoredPusherKind for PusherKind { Wind, Current, Point(source: u32) });
