//! Lists of cameras.

use fogbow::glam::DVec3;
use fogbow::{CameraList, CameraListOptions, Lens, Projection, View};
use serde_json::{Value, json};

use crate::*;

fn try_list(file: &Value, size: Option<(u32, u32)>) -> fogbow::Result<CameraList> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("t.json"), format!("\u{feff}{file}")).unwrap();
    let mut options = CameraListOptions::default();
    options.size = size;
    CameraList::load_with(folder.path().join("t.json"), &Scene::new(), &options)
}

/// At (1, 2, 3), looking along -X.
fn frame() -> Value {
    json!({ "file_path": "./r_0", "transform_matrix": [[0, 0, 1, 1], [0, 1, 0, 2], [-1, 0, 0, 3], [0, 0, 0, 1]] })
}

fn intrinsics(view: &View) -> [f64; 6] {
    let Projection::Pinhole { fx, fy, cx, cy } = view.camera.lens.projection else { panic!("{view:?}") };
    [view.width.into(), view.height.into(), fx, fy, cx, cy].map(|value| (value * 1e6).round() / 1e6)
}

#[test]
fn nerfs_form_has_an_angle_and_matrices_by_rows() {
    let file = json!({ "camera_angle_x": std::f64::consts::FRAC_PI_2, "frames": [frame()] });
    let view = &try_list(&file, Some((800, 600))).unwrap().views[0];
    assert_eq!(intrinsics(view), [800.0, 600.0, 400.0, 400.0, 399.5, 299.5]);
    assert_eq!(
        (view.camera.eye(), view.camera.pose.matrix3.z_axis, &*view.name),
        (DVec3::new(1.0, 2.0, 3.0), DVec3::X, "./r_0")
    );
}

#[test]
fn nerfstudios_centres_are_on_halves_a_frame_overrides_the_file_and_a_size_scales_both() {
    let mut other = frame();
    (other["fl_x"], other["w"], other["k1"]) = (json!(50), json!(320.0), json!(0.1));
    let file =
        json!({ "w": 640, "h": 480, "fl_x": 500, "fl_y": 510, "cx": 300.75, "cy": 261, "frames": [frame(), other] });
    let list = try_list(&file, None).unwrap();
    assert_eq!(intrinsics(&list.views[0]), [640.0, 480.0, 500.0, 510.0, 300.25, 260.5]);
    assert_eq!(intrinsics(&list.views[1])[..3], [320.0, 480.0, 50.0]);
    assert_eq!([0, 1].map(|view| list.views[view].camera.lens.distortion.radial[0]), [0.0, 0.1]);
    assert_eq!(
        intrinsics(&try_list(&file, Some((320, 240))).unwrap().views[0]),
        [320.0, 240.0, 250.0, 255.0, 149.875, 130.0]
    );
}

#[test]
fn a_saved_list_gives_the_same_frames() {
    let (scene, folder) = (load_bytes("m.obj", cube_obj(|corner| corner)).scene, tempfile::tempdir().unwrap());
    let lenses = [Lens::perspective(37.0), Lens::orthographic(2.3), Lens::pinhole(70.1, 66.3, 20.3, 25.1)];
    let turntable =
        |lens: Lens| Framing::new(SIDE, SIDE).with_projection(lens.projection).turntable(&scene, 3).unwrap();
    let list = CameraList::new(lenses.into_iter().flat_map(turntable).map(|camera| View::new(camera, SIDE, SIDE)));
    list.save(folder.path().join("t.json")).unwrap();
    let again = CameraList::load(folder.path().join("t.json"), &Scene::new()).unwrap();
    assert_eq!(again.views.len(), 9);
    for pair in list.views.iter().zip(&again.views) {
        let [saved, read] =
            <[_; 2]>::from(pair).map(|view| Renderer::new().render(&scene, &view.camera, &settings()).unwrap());
        assert_same(&saved, &read);
    }
}

#[test]
fn a_bad_list_is_refused_by_its_cause() {
    let by_columns = json!({ "transform_matrix": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [1, 2, 3, 1]] });
    for (file, cause) in [
        (json!({ "fl_x": 9 }), "no \"frames\""),
        (json!({ "fl_x": 9, "frames": [] }), "views"),
        (json!({ "frames": [frame()] }), "frames[0]: it has neither fl_x nor camera_angle_x"),
        (json!({ "fl_x": 9, "frames": [frame(), {}] }), "frames[1]: it has no transform_matrix"),
        (json!({ "fl_x": 9, "frames": [by_columns] }), "row by row"),
        (json!({ "fl_x": "nine", "frames": [frame()] }), "fl_x"),
        (json!({ "fl_x": 9, "w": 1e9, "h": 9, "frames": [frame()] }), "limit"),
        (json!({ "fl_x": 9, "camera_model": "OPENCV_FISHEYE", "frames": [frame()] }), "OPENCV_FISHEYE"),
        (json!({ "fl_x": 9, "fogbow": { "version": 2 }, "frames": [frame()] }), "fogbow.version"),
    ] {
        assert_names(try_list(&file, None), cause);
    }
}
