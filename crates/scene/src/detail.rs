//! How much detail a device has the time to draw.

/// Frames that take longer than this for a while cost detail, and frames that are quicker than that win it back.
const SLOW_SECONDS: f32 = 0.1;
const QUICK_SECONDS: f32 = 0.04;
/// The stretch of time over which frames are counted.
const PERIOD_SECONDS: f32 = 2.0;
/// The most quick periods in a row that more detail has to wait for.
const LONGEST_WAIT: u32 = 32;

/// How finely a level is drawn. With less than all of it, surfaces have no fades, flashes or shadows, and
/// small ones are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Detail {
    #[default]
    Full,
    Less,
    Least,
}

impl Detail {
    /// The side of the squares, in pixels, at which it is decided what can be seen.
    pub(super) fn coarseness(self) -> f32 {
        match self {
            Self::Full => 1.0,
            Self::Less => 2.0,
            Self::Least => 4.0,
        }
    }
}

/// Chooses the detail by how long frames take.
#[derive(Debug, Default)]
pub struct DetailChooser {
    detail: Detail,
    /// The frames of the present period, and their time.
    frames: f32,
    seconds: f32,
    quick_periods: u32,
    /// The quick periods that more detail waits for. It doubles with each loss, so that detail does not come and go.
    wait: u32,
}

impl DetailChooser {
    /// Counts a frame that took this long, and returns the detail for the next.
    pub fn after_frame(&mut self, seconds: f32) -> Detail {
        self.frames += 1.0;
        self.seconds += seconds;
        if self.seconds >= PERIOD_SECONDS {
            let mean = std::mem::take(&mut self.seconds) / std::mem::take(&mut self.frames);
            self.after_period(mean);
        }
        self.detail
    }

    fn after_period(&mut self, mean_seconds: f32) {
        self.quick_periods = if mean_seconds < QUICK_SECONDS { self.quick_periods + 1 } else { 0 };
        if mean_seconds > SLOW_SECONDS && self.detail != Detail::Least {
            self.detail = if self.detail == Detail::Full { Detail::Less } else { Detail::Least };
            self.wait = (self.wait * 2).clamp(1, LONGEST_WAIT);
        } else if self.quick_periods >= self.wait.max(1) {
            self.detail = if self.detail == Detail::Least { Detail::Less } else { Detail::Full };
            self.quick_periods = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The detail after some seconds at this many frames a second.
    fn run(chooser: &mut DetailChooser, rate: u16, seconds: u16) -> Detail {
        (0..rate * seconds).map(|_| chooser.after_frame(1.0 / f32::from(rate))).last().unwrap()
    }

    #[test]
    fn fewer_frames_come_before_less_detail() {
        let chooser = &mut DetailChooser::default();
        assert_eq!(run(chooser, 16, 60), Detail::Full);
        assert_eq!(run(chooser, 4, 2), Detail::Less);
        assert_eq!(run(chooser, 16, 60), Detail::Less);
        assert_eq!(run(chooser, 4, 60), Detail::Least);
        assert_eq!(run(chooser, 64, 8), Detail::Full);
    }

    #[test]
    fn one_long_frame_costs_nothing() {
        let chooser = &mut DetailChooser::default();
        chooser.after_frame(0.25);
        assert_eq!(run(chooser, 32, 2), Detail::Full);
    }

    #[test]
    fn detail_that_is_lost_again_and_again_comes_back_ever_later() {
        let chooser = &mut DetailChooser::default();
        let mut seconds_until_full = || {
            run(chooser, 4, 2);
            (1..).find(|_| run(chooser, 64, 1) == Detail::Full).unwrap()
        };
        assert_eq!([(); 8].map(|()| seconds_until_full()), [2, 4, 8, 16, 32, 64, 64, 64]);
    }
}
