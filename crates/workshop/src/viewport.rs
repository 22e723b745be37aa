//! Which part of the plan is in its frame, and how large.

use glam::Vec2;

/// The largest side of a cell, in pixels.
const MAX_CELL_PIXELS: f32 = 96.0;
/// The room that is left around a plan which fits its frame, in pixels.
const MARGIN: f32 = 6.0;

/// The plan's place in its frame. Points are in pixels from the frame's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The frame's size, in pixels.
    frame: Vec2,
    /// The level's columns and rows.
    level: Vec2,
    /// How many times larger the plan is than when it just fits.
    zoom: f32,
    /// The point of the level that is in the middle of the frame, in cells.
    middle: Vec2,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { frame: Vec2::splat(100.0), level: Vec2::ONE, zoom: 1.0, middle: Vec2::ZERO }
    }
}

impl Viewport {
    /// Follows a change of the frame's size, in pixels. A frame that is hidden has none, and changes nothing.
    pub fn set_frame(&mut self, frame: Vec2) {
        if frame.min_element() > 4.0 * MARGIN {
            self.frame = frame;
            self.keep_in_bounds();
        }
    }

    /// Follows a change of the level's columns and rows.
    pub fn set_level(&mut self, columns: usize, rows: usize) {
        self.level = Vec2::new(columns as f32, rows as f32);
        self.keep_in_bounds();
    }

    /// The side of a cell, in pixels.
    pub fn cell_pixels(&self) -> f32 {
        self.fitting_pixels() * self.zoom
    }

    /// Where the plan's top left corner is.
    pub fn origin(&self) -> Vec2 {
        self.frame / 2.0 - self.middle * self.cell_pixels()
    }

    /// The plan's width and height, in pixels.
    pub fn size(&self) -> Vec2 {
        self.level * self.cell_pixels()
    }

    /// A point in columns and rows, with their fractions.
    pub fn cells_at(&self, point: Vec2) -> Vec2 {
        (point - self.origin()) / self.cell_pixels()
    }

    /// Whether the whole plan is in the frame.
    pub fn is_whole(&self) -> bool {
        self.zoom <= 1.0
    }

    /// Shows the whole plan.
    pub fn fit(&mut self) {
        self.zoom = 1.0;
        self.keep_in_bounds();
    }

    /// Moves the plan by some pixels.
    pub fn pan(&mut self, pixels: Vec2) {
        self.middle -= pixels / self.cell_pixels();
        self.keep_in_bounds();
    }

    /// Enlarges the plan by a factor. What lies at `point`, or else in the middle, stays there as far as it can.
    pub fn zoom_by(&mut self, factor: f32, point: Option<Vec2>) {
        let point = point.unwrap_or(self.frame / 2.0);
        let held = self.cells_at(point);
        self.zoom *= factor;
        self.keep_in_bounds();
        self.middle += held - self.cells_at(point);
        self.keep_in_bounds();
    }

    /// Moves the plan as little as it takes to show the cell whose middle is at these columns and rows.
    pub fn reveal(&mut self, cell: Vec2) {
        let reach = (self.frame / 2.0 / self.cell_pixels() - 1.0).max(Vec2::ZERO);
        self.middle = self.middle.clamp(cell - reach, cell + reach);
        self.keep_in_bounds();
    }

    fn fitting_pixels(&self) -> f32 {
        ((self.frame - 2.0 * MARGIN) / self.level).min_element().min(MAX_CELL_PIXELS)
    }

    fn keep_in_bounds(&mut self) {
        self.zoom = self.zoom.clamp(1.0, MAX_CELL_PIXELS / self.fitting_pixels());
        let half = self.level / 2.0;
        let slack = (half - (self.frame / 2.0 - MARGIN) / self.cell_pixels()).max(Vec2::ZERO);
        self.middle = self.middle.clamp(half - slack, half + slack);
    }
}
