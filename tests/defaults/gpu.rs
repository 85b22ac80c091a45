//! How an adapter is chosen, and what the command says when it fails.

use std::process::Command;
use std::sync::LazyLock;

use serde_json::json;

use crate::checks::{each, error_line, stderr};
use crate::file::TEXELS;
use crate::folder::{Folder, json_lines};
use crate::{inputs, samples};

fn has_lavapipe() -> bool {
    static FOUND: LazyLock<bool> =
        LazyLock::new(|| samples::folder().json("info")["adapters"].to_string().contains("llvmpipe"));
    if !*FOUND {
        assert!(
            std::env::var_os("FOGBOW_REQUIRE_GPU").is_none(),
            "FOGBOW_REQUIRE_GPU is set, but there is no lavapipe"
        );
        eprintln!("skipped: there is no lavapipe");
    }
    *FOUND
}

impl Folder {
    fn build_faulty_driver(&self) {
        self.write("driver.c", include_str!("faulty_driver.c"));
        self.prepare("cc -shared -fPIC -o driver.so driver.c -ldl");
        let driver = json!({ "api_version": "1.1.230", "library_path": self.path("driver.so") });
        self.write("driver.json", json!({ "file_format_version": "1.0.0", "ICD": driver }).to_string());
    }

    /// The command, with no driver but the stand-in, which has this fault from this call on.
    fn with_fault(&self, fault: &str, call: u32, arguments: &str) -> Command {
        let mut command = self.command(arguments);
        command.envs(["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, self.path("driver.json"))));
        command.env("MOCK", fault).env("MOCK_AT", call.to_string());
        command
    }
}

#[track_caller]
fn assert_faults_are_errors(cases: &[(&str, u32, &str)]) {
    if !has_lavapipe() {
        return;
    }
    each(cases, |&(fault, call, arguments)| {
        let folder = samples::folder();
        folder.build_faulty_driver();
        let output = folder.with_fault(fault, call, arguments).output().unwrap();
        // How many calls a run makes is its own affair, but it makes one.
        if call > 1 && output.status.success() && !stderr(&output).contains("the fault strikes") {
            return eprintln!("skipped: the run has fewer than {call} calls that {fault} could strike");
        }
        let error = error_line(&output);
        assert!(error.contains("the GPU failed") || (fault == "oom" && error.contains("memory")), "{error}");
        assert!(!folder.path("out.png").exists());
    });
}

const ONE_VIEW: &str = "render model.glb --backend gpu --size 2x2 --samples 1 -o out.png";
const MANY_VIEWS: &str = "render model.glb --backend gpu --size 2x2 --samples 1 --turntable 99 -o v{}.png";
const BENCH: &str = "bench model.glb --backend gpu --size 2x2";
const COMPARE: &str = "compare model.glb --size 2x2 --diff out.png";

#[test]
fn a_device_that_is_lost_during_a_frame_is_an_error() {
    assert_faults_are_errors(&[
        ("lost_wait", 1, ONE_VIEW),
        ("lost_wait", 2, MANY_VIEWS),
        ("lost_wait", 5, BENCH),
        ("lost_submit", 1, COMPARE),
        ("lost_submit", 2, MANY_VIEWS),
        ("lost_submit", 5, BENCH),
    ]);
}

#[test]
fn no_memory_on_the_card_is_an_error() {
    // This scene takes more of the card's memory as it is uploaded.
    let large = "render demo:mesh --backend gpu --size 2x2 --samples 1 -o out.png";
    assert_faults_are_errors(&[
        ("oom", 1, ONE_VIEW),
        ("oom", 2, COMPARE),
        ("oom", 3, large),
        ("oom", 4, large),
        ("oom", 3, MANY_VIEWS),
    ]);
}

#[test]
fn a_driver_that_is_not_conformant_is_left_out_with_the_reason() {
    if !has_lavapipe() {
        return;
    }
    let folder = samples::folder();
    folder.build_faulty_driver();
    for (fault, is_listed) in [("none", true), ("not_conformant", false)] {
        let report = folder.with_fault(fault, 1, "info --json").output().unwrap().stdout;
        let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
        assert_eq!(report["adapters"][0].is_object(), is_listed, "{report}");
    }
    each([ONE_VIEW, COMPARE], |arguments| {
        let error = error_line(&folder.with_fault("not_conformant", 1, arguments).output().unwrap());
        assert!(error.contains("conformant"), "{error}");
    });
}

#[test]
fn wgpus_variables_choose_the_adapter() {
    if !has_lavapipe() {
        return;
    }
    let cases = [
        ("WGPU_BACKEND", "dx12", ONE_VIEW, "WGPU_BACKEND"),
        ("WGPU_BACKEND", "metal", COMPARE, "WGPU_BACKEND"),
        ("WGPU_ADAPTER_NAME", "no-such-card", ONE_VIEW, "no-such-card"),
        ("WGPU_ADAPTER_NAME", "no-such-card", BENCH, "no-such-card"),
    ];
    each(cases, |(variable, value, arguments, cause)| {
        let error = error_line(&samples::folder().command(arguments).env(variable, value).output().unwrap());
        assert!(error.contains(cause), "{error}");
    });
}

#[test]
fn lavapipe_is_found_by_either_name_and_draws_in_silence_with_no_desktop() {
    if !has_lavapipe() {
        return;
    }
    let variables = [("WGPU_BACKEND", "vulkan"), ("WGPU_ADAPTER_NAME", "LLVMpipe")];
    each([("--adapter lavapipe", &[][..]), ("", &variables)], |(flags, variables)| {
        let folder = samples::folder();
        let mut command = folder.command(&format!("{ONE_VIEW} {flags}"));
        command.env_remove("XDG_RUNTIME_DIR").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let output = command.envs(variables.iter().copied()).output().unwrap();
        assert_eq!((output.status.code(), stderr(&output).as_str()), (Some(0), ""));
        assert_eq!(folder.image("out.png").into_raw(), TEXELS.concat());
    });
}

#[test]
fn compare_keeps_to_the_rules_for_outputs_and_warnings() {
    if !has_lavapipe() {
        return;
    }
    let cases = [
        ("chair.obj --diff chair.png", "reads"),
        ("chair.obj --out-depth soft-chair.png", "reads"),
        ("quad.obj --cameras photographs.json --diff chair.png", "chair.png"),
        ("quad.obj chair.obj --diff chair.png", "reads"),
        ("quad.obj chair.obj --out-depth d.npy", "needs {}"),
        ("quad.obj --keep chair.obj", "is not a folder"),
        ("quad.obj --keep gone/kept", "does not exist"),
        ("", "--size needs a SCENE"),
        ("quad.obj --diff a.png --out-depth a.png", "two outputs"),
        ("quad.obj --diff a.png --fog-color #ffffff --strict", "--fog-color changes nothing"),
    ];
    each(cases, |(arguments, cause)| {
        let (folder, frame) = (inputs::workshop(), samples::frame(2.0, json!({ "file_path": "chair.png" })));
        folder.write("photographs.json", samples::list(samples::lens(), &[frame]));
        let before = folder.contents();
        let error = error_line(&folder.run(&format!("compare {arguments} --size 2x2")));
        assert!(error.contains(cause) && folder.contents() == before, "{error}");
    });
}

#[test]
fn compare_says_where_a_driver_that_miscompiles_is_wrong_and_keeps_both_sides() {
    if !has_lavapipe() {
        return;
    }
    let folder = samples::folder();
    folder.build_faulty_driver();
    folder.write("far.obj", "v 9 9 0\nv 10 9 0\nv 9 10 0\nf 1 2 3\n");
    folder.write("near.obj", "v -9 -9 0\nv 9 -9 0\nv 0 9 0\nf 1 2 3\n");
    let flags = "--size 2x2 --background transparent --eye 0,0,2 --target 0,0,0 --out-depth d{}.npy";
    let arguments = format!("compare far.obj near.obj {flags} --keep kept --diff diff.png");
    let output = folder.with_fault("miscompile", 1, &format!("{arguments} --json")).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{}", stderr(&output));
    let reports = json_lines(&output.stdout);
    assert_eq!(json!([reports[0]["scene"], reports[0]["mismatches"]]), json!(["far.obj", []]));

    let [cpu, gpu] = ["cpu", "gpu"].map(|side| folder.image(&format!("kept/1-near-0000-{side}.png"))[(0, 0)].0);
    let first = json!({
        "view": 0, "call": "single", "output": "color", "pixel": [0, 0], "object": 1, "triangle": 1, "cpu": cpu, "gpu": gpu,
    });
    assert_eq!(json!([reports[1]["differing_pixels"], reports[1]["mismatches"][0]]), json!([4, first]));
    assert_eq!([cpu[3], gpu[3]], [255, 254]);
    assert_eq!(folder.image("diff.png").into_raw(), [255, 0, 0, 255].repeat(4));
    let mut kept = Vec::from_iter(folder.path("kept").read_dir().unwrap().map(|entry| entry.unwrap().file_name()));
    kept.sort();
    assert_eq!(
        kept,
        ["cpu.png", "depth-cpu.npy", "depth-gpu.npy", "diff.png", "gpu.png"]
            .map(|end| format!("1-near-0000-{end}"))
            .each_ref()
            .map(String::as_str)
    );
    assert!(folder.path("d0000.npy").exists() && folder.path("d0001.npy").exists());

    let text = String::from_utf8(folder.with_fault("miscompile", 1, &arguments).output().unwrap().stdout).unwrap();
    assert!(text.contains("view 0 (single): color at 1,1 (object 1, triangle 1): CPU "), "{text}");
}

/// The driver is chosen once for a process, so this runs in one of its own.
#[test]
#[ignore = "the test below runs it, with the stand-in driver"]
fn a_renderer_under_a_fault() {
    use fogbow::{ErrorKind, GpuRenderer, RenderSettings};
    let Ok(fault) = std::env::var("MOCK") else { return };
    // The built-in scene takes more of the card's memory as it is uploaded.
    let scene =
        if fault == "oom" { fogbow::demo_scene("mesh").unwrap() } else { fogbow::load("model.glb").unwrap().scene };
    let right = fogbow::Renderer::new().render(&scene, &scene.cameras()[0], &RenderSettings::new(2, 2)).unwrap();
    let mut gpu = match GpuRenderer::new() {
        Err(error) => return assert_eq!(error.kind(), ErrorKind::Gpu, "{error}"),
        Ok(gpu) => gpu,
    };
    let mut draw =
        || gpu.render(&scene, &scene.cameras()[0], &RenderSettings::new(2, 2)).map(|frame| frame.pixels().to_vec());
    let outcomes = [(); 3].map(|()| draw().map_err(|error| error.kind()));
    assert!(
        outcomes.iter().all(|outcome| *outcome == Ok(right.pixels().into()) || *outcome == Err(ErrorKind::Gpu)),
        "{outcomes:?}"
    );
    assert_eq!(outcomes[2].is_ok(), fault == "oom", "{outcomes:?}");
    assert!(outcomes[..2].iter().any(Result::is_err), "the fault never struck");
}

#[test]
fn a_renderer_starts_afresh_after_a_lack_of_memory_and_fails_for_good_after_a_loss() {
    if !has_lavapipe() {
        return;
    }
    each([("oom", 2), ("oom", 3), ("oom", 4), ("lost_wait", 1), ("lost_submit", 1)], |(fault, call)| {
        let folder = samples::folder();
        folder.build_faulty_driver();
        let settings = folder.with_fault(fault, call, "");
        let mut test = Command::new(std::env::current_exe().unwrap());
        test.args(["--ignored", "--exact", "gpu::a_renderer_under_a_fault"]).current_dir(folder.0.path());
        let output = test
            .envs(settings.get_envs().map(|(name, value)| (name, value.unwrap())))
            // wgpu's allocator tries a second kind of memory before it gives up.
            .env("MOCK_FOR", "2")
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    });
}

#[test]
fn what_only_a_file_can_ask_for_is_the_same_on_the_gpu() {
    if !has_lavapipe() {
        return;
    }
    let glossy = json!({ "glossinessFactor": 0.5, "specularFactor": [0.5, 0.75, 1], "specularGlossinessTexture": { "index": 0 } });
    let material = json!({ "extensions": { "KHR_materials_pbrSpecularGlossiness": glossy } });
    let folder = Folder::with(&crate::file::Gltf::quad().with("materials/0", material));
    let frames = [json!({ "transform_matrix": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 4]] })];
    let list = json!({ "camera_model": "ORTHOPHOTO", "w": 32, "h": 32, "fl_x": 6, "fl_y": 9, "cx": 9, "cy": 20, "frames": frames });
    folder.write("t.json", list.to_string());
    assert_eq!(folder.json("compare model.glb --cameras t.json")["differing_pixels"], 0);
}
