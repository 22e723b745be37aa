//! The icons of the panel and the bars. Each is one stroked path in a square of 24 units.

// A build without the panel or the demo bar leaves their icons unused.
#![cfg_attr(not(all(feature = "panel", feature = "demo-bar")), allow(dead_code))]

/// The data of an SVG path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub &'static str);

// Views and cameras.
pub const EYE: Icon = Icon("M2 12q10-13 20 0q-10 13-20 0zM9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0");
pub const PERSON: Icon = Icon("M8.5 7a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M5 21v-2q0-5 7-5t7 5v2");
pub const MAP: Icon = Icon("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14");
pub const CROSSHAIR: Icon = Icon("M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6");
pub const FIT: Icon = Icon("M3 8V4h4M17 4h4v4M21 16v4h-4M7 20H3v-4M8 9h8v6H8z");
pub const PLUS: Icon = Icon("M5 12h14M12 5v14");
pub const MINUS: Icon = Icon("M5 12h14");
pub const PIN: Icon = Icon("M12 22L6.2 13.5a7 7 0 1 1 11.6 0zM12 9v1");
pub const GRID: Icon = Icon("M3 8h18M3 16h18M8 3v18M16 3v18");

// The panel's other buttons.
pub const CODE: Icon = Icon("M7 7l-5 5 5 5M17 7l5 5-5 5M14 4l-4 16");
pub const SOUND: Icon = Icon("M3 9h4l5-4v14l-5-4H3zM15.5 9q2.5 3 0 6M18.5 6q5 6 0 12");
pub const SILENCE: Icon = Icon("M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6");
pub const EXPAND: Icon = Icon("M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6");
pub const SHRINK: Icon = Icon("M20 10h-6V4M20 4l-6 6M4 14h6v6M4 20l6-6");
pub const QUESTION: Icon =
    Icon("M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0M9.2 9.5a2.8 2.8 0 1 1 4.3 2.3q-1.5.8-1.5 2M12 17v.1");
pub const SLIDERS: Icon = Icon("M3 6h18M3 12h18M3 18h18M15 3.5v5M8 9.5v5M17 15.5v5");
pub const LIST: Icon = Icon("M4 6h16M4 12h16M4 18h16");
pub const LINK: Icon = Icon("M10 7H7a5 5 0 0 0 0 10h3M14 7h3a5 5 0 0 1 0 10h-3M8 12h8");
pub const PEOPLE: Icon =
    Icon("M6 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2 20v-1q0-5 7-5t7 5v1M16 5a3 3 0 0 1 0 6M19 14.5q3 1 3 5.5");
pub const FOLDER: Icon = Icon("M3 5h6l2 3h10v11H3z");
pub const TICK: Icon = Icon("M4 13l5 5L20 7");
pub const CROSS: Icon = Icon("M6 6l12 12M18 6L6 18");

// Demos and recordings.
pub const PLAY: Icon = Icon("M7 4l13 8-13 8z");
pub const PAUSE: Icon = Icon("M7 5h2v14H7zM15 5h2v14h-2z");
pub const STEP_BACK: Icon = Icon("M18 6l-9 6 9 6zM6 6v12");
pub const STEP_FORWARD: Icon = Icon("M6 6l9 6-9 6zM18 6v12");
pub const GAMEPAD: Icon =
    Icon("M7 7h10a5 5 0 0 1 0 11l-2-2H9l-2 2A5 5 0 0 1 7 7M5.5 12h4M7.5 10v4M16.5 12h.1");
pub const RECORD: Icon =
    Icon("M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M10 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M12 12h.1");
pub const STOP: Icon = Icon("M6 6h12v12H6z");
pub const DOWNLOAD: Icon = Icon("M12 3v12M7 10l5 5 5-5M4 20h16");
pub const BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
