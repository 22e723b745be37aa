#![no_main]

use doom_model::{DepthTree, STUDIO_LIGHTS, Up, read_obj};

// The file is its own material library.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(import) = read_obj("fuzz.obj", data, Up::Y, |_| Some(data.to_vec())) else { return };
    let mesh = import.mesh.fitted(100.0);
    assert!(mesh.faces(&STUDIO_LIGHTS).iter().all(|face| face.matrix.is_finite()));
    _ = DepthTree::new(mesh);
});
