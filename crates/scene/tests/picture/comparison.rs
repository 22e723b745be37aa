//! How far a raster is from a frame of the original.

use glam::Vec3;

use crate::rasterizer::{HEIGHT, HOLE, Raster, WIDTH};

/// The side of a block, in a raster's pixels.
const BLOCK: usize = 8;
const COLUMNS: usize = WIDTH / BLOCK;
const ROWS: usize = HEIGHT / BLOCK;

#[derive(Debug)]
pub struct Difference {
    /// The most wrong blocks in any patch of 4 by 5, which is the size of a monster at 400 units.
    pub worst_patch: usize,
    /// The error of brightness, in percent of the original's.
    pub light: f32,
    pub holes: usize,
}

/// Reads a paletted PNG of 320 by 200 pixels.
pub fn read_frame(png: &[u8]) -> Raster {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let (colours, _) = bytes.as_chunks::<3>();
    let colour =
        |pixel: usize| Vec3::from(colours[pixel / WIDTH / 2 * WIDTH / 2 + pixel % WIDTH / 2].map(f32::from));
    Raster((0..WIDTH * HEIGHT).map(colour).collect())
}

/// Running sums of a raster's colours, which give the mean of any square at once.
struct Sums(Vec<glam::DVec3>);

impl Sums {
    fn of(raster: &Raster) -> Self {
        let mut sums = vec![glam::DVec3::ZERO; (WIDTH + 1) * (HEIGHT + 1)];
        for y in 0..HEIGHT {
            let mut row = glam::DVec3::ZERO;
            for x in 0..WIDTH {
                row += raster.0[y * WIDTH + x].as_dvec3();
                sums[(y + 1) * (WIDTH + 1) + x + 1] = sums[y * (WIDTH + 1) + x + 1] + row;
            }
        }
        Self(sums)
    }

    fn mean(&self, x: isize, y: isize, side: usize) -> Vec3 {
        let x = x.clamp(0, (WIDTH - side) as isize) as usize;
        let y = y.clamp(0, (HEIGHT - side) as isize) as usize;
        let at = |x: usize, y: usize| self.0[y * (WIDTH + 1) + x];
        (at(x + side, y + side) + at(x, y) - at(x + side, y) - at(x, y + side)).as_vec3()
            / (side * side) as f32
    }
}

pub fn compare(original: &Raster, raster: &Raster) -> Difference {
    let theirs = Sums::of(original);
    let ours = Sums::of(raster);
    // The original samples a pixel at its corner, and aliases, so a block may lie a little off.
    let is_wrong = |block: usize| {
        let x = (block % COLUMNS * BLOCK) as isize;
        let y = (block / COLUMNS * BLOCK) as isize;
        let wanted = theirs.mean(x, y, BLOCK);
        let mut shifts = [-1, -3, 1].into_iter().flat_map(|across| [-1, -3, 1].map(|down| (across, down)));
        shifts.all(|(across, down)| {
            ours.mean(x + across, y + down, BLOCK).distance(wanted) > 7.0 + 0.2 * wanted.length()
        })
    };
    let wrong: Vec<bool> = (0..COLUMNS * ROWS).map(is_wrong).collect();
    let patch =
        |x: usize, y: usize| (0..20).filter(|block| wrong[(y + block / 4) * COLUMNS + x + block % 4]).count();
    let patches = (0..=ROWS - 5).flat_map(|y| (0..=COLUMNS - 4).map(move |x| (x, y)));

    let mut error = 0.0;
    let mut total = 0.0;
    for (x, y) in
        (0..HEIGHT as isize).step_by(16).flat_map(|y| (0..WIDTH as isize).step_by(16).map(move |x| (x, y)))
    {
        let [wanted, got] =
            [theirs.mean(x, y, 16), ours.mean(x - 1, y - 1, 16)].map(|colour| colour.element_sum() / 3.0);
        error += (wanted - got).abs();
        total += wanted.max(8.0);
    }
    Difference {
        worst_patch: patches.map(|(x, y)| patch(x, y)).max().unwrap(),
        light: 100.0 * error / total,
        holes: raster.0.iter().filter(|&&colour| colour == HOLE).count(),
    }
}
