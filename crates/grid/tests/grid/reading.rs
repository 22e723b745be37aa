//! Text, pictures and links.

use doom_grid::{Cell, Grid, GridPosition, MAX_FILE_BYTES, Tile, link};
use doom_testing::grids::*;
use png::{BitDepth, ColorType};

fn refusal(text: &str) -> String {
    Grid::read("level.txt", text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn tutorials_write_one_level_in_many_ways() {
    let expected = grid("####\n#.2#\n#..#\n####");
    for text in [
        "1111\n1021\n1001\n1111",
        "1111\n    1021\n    1001\n    1111",
        "1 1 1 1\n1 0 2 1\n\n1 0 0 1\n1 1 1 1\n\n",
        "# my level\n1,1,1,1, # top\n1,0,2,1, #second\n1,0,0,1,\n1,1,1,1",
        "#define mapWidth 4\nint worldMap[4][4]=\n{\n  {1,1,1,1}, // top (0)\n  {1,0,2,1},\n  {1,0,0,1}, /* a\nb */\n  {1,1,1,1}\n};",
        "int mapX=4,mapY=4,mapS=64;\nint map[]=\n{\n 1,1,1,1,\n 1,0,2,1,\n 1,0,0,1,\n 1,1,1,1,\n};",
        "const map = [[1, 1, 1, 1], [1, 0, 2, 1], [1, 0, 0, 1], [1, 1, 1, 1]] as const;",
        "MAP = np.array([\n\t[1, 1, 1, 1],  # row (1)\n\t[1, 0, 2, 1],#2\n\t[1, 0, 0, 1],\n\t[1, 1, 1, 1],\n], dtype=int)",
        "local map = {\n {1,1,1,1}, -- top\n {1,0,2,1},\n {1,0,0,1},\n {1,1,1,1}}",
        "let map = vec![\n vec![1,1,1,1],\n vec![1,0,2,1],\n vec![1,0,0,1],\n vec![1,1,1,1],\n];",
        "[[1. 1. 1. 1.]\n [1. 0. 2. 1.]\n [1. 0. 0. 1.]\n [1. 1. 1. 1.]]",
        "{\"size\": 4, \"map\": [\n[\n1,\n1,\n1,\n1\n],\n[\n1,\n0,\n2,\n1\n],\n[1,0,0,1],[1,1,1,1]]}",
        "level = [\n  '####',  # top\n  '#.2#',\n  '#  #',\n  '####',\n]",
        "[\"####\", \"#.2#\", \"#..#\", \"####\"]",
        "map += L\"####\";\nmap += L\"#.2#\";\nmap += L\"#..#\";\nmap += L\"####\";",
        "const level = `\n  ####\n  # 2#\n  #  #\n  ####\n`;",
        "```text\n####\n#.2#\n#\u{a0}\u{a0}#\n####\n```",
        "# # # #\n#   2 #\n#     #\n# # # #",
        "sep=;\n#;#;#;#\n#;;2;#\n#;;;#\n#;#;#;#",
    ] {
        assert_eq!(grid(text), expected, "{text}");
    }
}

#[test]
fn blanks_are_floors_inside_a_level_and_nothing_outside_it() {
    assert_eq!(grid("  ###\n###P#\n#   #\n####\n#"), grid("#####\n###P#\n#...#\n#####\n#####"));
    // The way in and the way out of a maze belong to it, with or without trailing blanks.
    for maze in ["#####\n  # #\n#    \n#####", "#####\n  # #\n#\n#####"] {
        assert_eq!(grid(maze), grid("#####\n..#.#\n#....\n#####"));
    }
    assert_eq!(grid("  111\n11101\n11111"), grid("#####\n###.#\n#####"));
    assert_eq!(grid("11111\n100\n11111"), grid("#####\n#..##\n#####"));
}

#[test]
fn what_is_not_a_level_is_refused_with_its_place() {
    for (text, message) in [
        ("// title\r\n###\r\n\r\n#P?\r\n", "row 4, column 3: unknown character '?'"),
        ("1,1,1\n1,@,1", "row 2, column 2: unknown character '@'"),
        ("#####\n#(P)#\n#####", "row 2, column 2: unknown character '('"),
        ("#####\n#P==#\n#####", "row 2, column 3: unknown character '='"),
        ("#####\n#P\".#\n#####", "row 2, column 3: unknown character '\"'"),
        ("1,1\n1,-1", "row 2, column 2: \"-1\" is not a cell"),
        ("[[1,1],\n1,0],\n[1,1]]", "row 2, column 1: '1' is outside the brackets of a row"),
        ("#P\nheights:\n0!", "row 3, column 2: a height is one of"),
        ("#P\nheights:\n001", "row 3, column 3: this height is outside the grid"),
        ("#P\n/* ##", "row 2: this comment has no */"),
        ("// leptos-doom grid 3\n#P#", "is a grid of version 3"),
        ("\n// nothing\n", "has no rows of cells"),
        ("PWAD\0\0\0\0", "is a WAD"),
        (&".".repeat(257), "is 257 by 1 cells; the limit is 256 by 256"),
        (&".".repeat(MAX_FILE_BYTES + 1), "is larger than the limit of 2 MB"),
        (&"1\n".repeat(200_000), "has more lines than the limit of 256 by 256 cells allows"),
    ] {
        assert!(refusal(text).starts_with(&format!("level.txt: {message}")), "{}", refusal(text));
    }
}

#[test]
fn a_number_above_9_is_a_wall_with_a_notice() {
    let (read, notices) = Grid::read("level.txt", b"1 11 1\n1 0 1").unwrap();
    assert_eq!(read, grid("#2#\n#.#"));
    assert_eq!(notices, ["level.txt: row 1, column 2: numbers above 9 are read as walls"]);
}

fn picture(width: u32, colour: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, 1);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette([0, 255, 239, 16].map(|grey| [grey; 3]).concat());
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}

#[test]
fn a_height_map_is_the_same_in_every_kind_of_png() {
    let greys = [255, 239, 16, 0];
    for (colour, depth, samples) in [
        (ColorType::Grayscale, BitDepth::Eight, greys.to_vec()),
        (ColorType::Grayscale, BitDepth::Sixteen, greys.map(|grey| [grey; 2]).concat()),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, vec![0, 0, 239, 255, 16, 255, 0, 255]),
        (ColorType::Rgb, BitDepth::Eight, greys.map(|grey| [grey; 3]).concat()),
        (ColorType::Rgba, BitDepth::Eight, greys.map(|grey| [grey, grey, grey, 255]).concat()),
        (ColorType::Indexed, BitDepth::Two, vec![0b01_10_11_00]),
    ] {
        let read = Grid::read("map.png", &picture(4, colour, depth, &samples)).unwrap();
        assert_eq!(read, (grid("...#\nheights:\n02t"), Vec::new()), "{colour:?}");
    }
}

#[test]
fn a_picture_that_is_cut_short_or_too_large_is_refused() {
    let wide = |width| picture(width, ColorType::Grayscale, BitDepth::Eight, &vec![255; width as usize]);
    let refusal = |bytes: &[u8]| Grid::read("map.png", bytes).unwrap_err().to_string();
    assert!(refusal(&wide(9)[..45]).starts_with("map.png: is a damaged PNG"));
    assert_eq!(refusal(&wide(300)), "map.png: is 300 by 1 cells; the limit is 256 by 256");
}

#[test]
fn version_1_of_the_text_and_of_the_link_is_still_read() {
    let text = include_str!("samples/version-1.txt");
    let read = grid(text);
    assert_eq!(read.get(GridPosition::new(1, 1)), Some(Cell { tile: Tile::START, height: 35 }));
    assert_eq!(read.get(GridPosition::new(2, 1)).unwrap().tile.name(), "Exit");
    assert_eq!(link::decode(include_str!("samples/version-1.link")), Ok(read));
}

#[test]
fn a_link_that_is_cut_short_is_never_another_level() {
    let whole = link::encode(&grid(include_str!("samples/version-1.txt")));
    for length in 0..whole.len() {
        assert_eq!(
            link::decode(&whole[..length]).unwrap_err().to_string(),
            "the link: is damaged or cut short"
        );
    }
    assert!(link::decode("2.abc").unwrap_err().to_string().contains("version 2"));
}

#[test]
fn a_link_holds_the_largest_grid_and_no_more() {
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
    let largest = Grid::from_fn(256, 256, |_| Cell { tile: Tile::FLOOR, height: 1 });
    assert_eq!(link::decode(&link::encode(&largest)), Ok(largest));
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut packer, &vec![b'\n'; 1 << 20]).unwrap();
    let word = format!("1.{}", BASE64_URL_SAFE_NO_PAD.encode(packer.finish().unwrap()));
    assert!(link::decode(&word).unwrap_err().to_string().contains("more than the limit"));
}
