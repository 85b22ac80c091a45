//! The commands and their flags. The comments on them are the text of `--help`.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use fogbow::glam::DVec3;
use fogbow::{
    Camera, Color, Distortion, Fog, FogMetric, Lens, Limits, ModelUp, Order, Samples, Shading, Simd, ToneCurve,
};

use crate::values::{self, one_of};

/// A software rasterizer with correct fog, and the same bytes from the CPU and the GPU
#[derive(Parser)]
#[command(name = "fogbow", version, arg_required_else_help = false)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Draw a scene into files: one picture, or a data set of many views
    Render(Render),
    /// Draw a scene on the CPU and on the GPU; exit 0 if the pictures are identical and 1 if not
    Compare(Compare),
    /// Time whole frames and their stages
    Bench(Bench),
    /// Describe a scene, or with none this machine's instruction sets and adapters
    Info(Info),
    /// Print a script that completes this command's flags in a shell
    Completions { shell: clap_complete::Shell },
}

const SCENE_HELP: &str = "A .gltf, .glb, .obj, .ply or .stl file, or a built-in demo:NAME (`fogbow info` lists them)";

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Render {
    #[arg(help = SCENE_HELP)]
    pub scene: PathBuf,
    /// The image to write: .png, .jpg or .exr. `{}` in any output's name becomes the view's number
    #[arg(short, long, value_name = "OUT", required_unless_present_any = ["Data", "save_cameras"])]
    pub output: Option<PathBuf>,
    /// Write every view's camera in the form that --cameras reads
    #[arg(long, value_name = "FILE.json")]
    pub save_cameras: Option<PathBuf>,
    /// What draws the picture
    #[arg(long, value_enum, default_value_t)]
    pub backend: BackendKind,
    #[command(flatten)]
    pub views: ViewFlags,
    #[command(flatten)]
    pub picture: Picture,
    #[command(flatten)]
    pub machine: Machine,
}

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Compare {
    #[arg(help = SCENE_HELP)]
    pub scene: PathBuf,
    /// Also write an image that is red where the pictures differ
    #[arg(long, value_name = "OUT.png")]
    pub diff: Option<PathBuf>,
    /// Draw the data outputs alone, as `render` does without -o
    #[arg(long, requires = "Data", conflicts_with = "diff")]
    pub no_color: bool,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub views: ViewFlags,
    #[command(flatten)]
    pub picture: Picture,
    #[command(flatten)]
    pub machine: Machine,
}

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Bench {
    #[arg(help = SCENE_HELP, value_name = "SCENE", required = true)]
    pub scenes: Vec<PathBuf>,
    /// How many frames to time
    #[arg(long, value_name = "N", default_value = "15", value_parser = values::count, allow_negative_numbers = true)]
    pub frames: NonZeroUsize,
    /// Also time N views in one call, with every frame read back
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    pub run: Option<NonZeroUsize>,
    /// How far the camera turns about the world's +Y over those views
    #[arg(long, value_name = "DEGREES", default_value = "0", requires = "run", allow_negative_numbers = true)]
    pub turn: i32,
    /// Draw the data outputs alone, as `render` does without -o
    #[arg(long, requires = "Data")]
    pub no_color: bool,
    /// Print one line of JSON for each scene
    #[arg(long)]
    pub json: bool,
    /// What draws the frames
    #[arg(long, value_enum, default_value_t)]
    pub backend: BackendKind,
    #[command(flatten)]
    pub picture: Picture,
    #[command(flatten)]
    pub machine: Machine,
}

#[derive(Args)]
#[command(args_override_self = true)]
pub struct Info {
    #[arg(help = SCENE_HELP)]
    pub scene: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub model: ModelFlags,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum BackendKind {
    #[default]
    Cpu,
    Gpu,
}

/// Flags that change how long a picture takes, and none of its bytes.
#[derive(Args)]
#[command(next_help_heading = "Machine")]
pub struct Machine {
    /// CPU threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    pub threads: Option<NonZeroUsize>,
    /// The CPU's instruction set
    #[arg(long, value_name = "SET", default_value = "auto", value_parser = one_of(values::INSTRUCTION_SETS))]
    pub simd: Simd,
    /// The GPU adapter: part of its name, or its index in `fogbow info`
    #[arg(long, value_name = "NAME|INDEX")]
    pub adapter: Option<String>,
    /// Use none of the GPU's optional features, and only the default limits
    #[arg(long)]
    pub plain: bool,
}

/// Flags that change the picture. Each overrides the scene's file.
#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct Picture {
    /// The image's size in pixels [default: that of --cameras, else 1920x1080]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    pub size: Option<(u32, u32)>,
    /// Samples in a pixel [default: 4 for render, else 1]
    #[arg(long, value_name = "N", value_parser = one_of(values::SAMPLES))]
    pub samples: Option<Samples>,
    /// Blend each sample's fragments from far to near, or whole parts as OpenGL programs do
    #[arg(long, default_value = "pixel", value_parser = one_of(values::ORDERS))]
    pub order: Order,
    /// The most taps of a texture that is seen at a slant, from 1 to 16 [default: 16, or 1 with one sample]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub anisotropy: Option<u32>,
    /// From this alpha on, a blended fragment is a surface in the data outputs
    #[arg(long, value_name = "ALPHA", default_value = "1", allow_hyphen_values = true)]
    pub data_alpha: f32,
    /// What shows where nothing is drawn [default: the file's, else the fog's colour, else #30343c]
    #[arg(long, value_name = "#rrggbb|transparent", value_parser = values::background)]
    pub background: Option<Color>,
    /// The tone curve
    #[arg(long, value_name = "CURVE", default_value = "none", value_parser = one_of(values::TONE_CURVES))]
    pub tone: ToneCurve,
    /// Multiplies the light before the tone curve
    #[arg(long, value_name = "FACTOR", default_value = "1", allow_hyphen_values = true)]
    pub exposure: f32,
    /// Show colour, or data in place of every material
    #[arg(long, default_value = "color", value_parser = one_of(values::VIEWS))]
    pub view: View,
    #[command(flatten)]
    pub camera: CameraFlags,
    #[command(flatten)]
    pub fog: FogFlags,
    #[command(flatten)]
    pub model: ModelFlags,
    #[command(flatten)]
    pub data: Data,
}

#[derive(Args)]
#[command(next_help_heading = "Model")]
pub struct ModelFlags {
    /// The axis that points up in the file
    #[arg(long, value_name = "AXIS", default_value = "y", value_parser = one_of(values::UP_AXES))]
    pub model_up: ModelUp,
    /// Pose a glTF animation at this time [default: at rest]
    #[arg(long, value_name = "SECONDS", allow_hyphen_values = true)]
    pub time: Option<f64>,
    /// Play only this animation: its number from 0, or its name (`fogbow info` lists them)
    #[arg(long, value_name = "N|NAME")]
    pub animation: Option<String>,
    /// The folder outside which the model may read nothing [default: the model's own]
    #[arg(long, value_name = "FOLDER")]
    pub root: Option<PathBuf>,
    /// Change a limit: triangles, instances, texture_side, decompressed_bytes, node_depth, lights, image_pixels or
    /// views
    #[arg(long, value_name = "NAME=N", value_parser = values::limit)]
    limit: Vec<(values::LimitField, u64)>,
    /// Take any warning as an error, and write nothing
    #[arg(long)]
    pub strict: bool,
}

impl ModelFlags {
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        self.limit.iter().for_each(|(field, value)| *field(&mut limits) = *value);
        limits
    }
}

#[derive(Args)]
#[command(next_help_heading = "Data outputs, each as .npy, .exr, or .png to look at")]
pub struct Data {
    /// View depth in metres
    #[arg(long, value_name = "FILE")]
    pub out_depth: Option<PathBuf>,
    /// Unit normals in view space
    #[arg(long, value_name = "FILE")]
    pub out_normals: Option<PathBuf>,
    /// Objects' ids, as `fogbow info` lists them
    #[arg(long, value_name = "FILE")]
    pub out_ids: Option<PathBuf>,
    /// Triangles' numbers within their objects
    #[arg(long, value_name = "FILE")]
    pub out_triangle_ids: Option<PathBuf>,
    /// How much of the fog's colour shows
    #[arg(long, value_name = "FILE")]
    pub out_veil: Option<PathBuf>,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Many views")]
pub struct ViewFlags {
    /// N views at even steps around the model
    #[arg(long, value_name = "N", group = "list", value_parser = values::count, allow_negative_numbers = true)]
    pub turntable: Option<NonZeroUsize>,
    /// The views of a transforms.json, as NeRF and nerfstudio write it
    #[arg(long, value_name = "FILE", group = "list", conflicts_with_all = ["eye", "target", "up", "reframe", "camera", "extrinsics"])]
    pub cameras: Option<PathBuf>,
    /// The axis that is up in the world of --cameras and --save-cameras
    #[arg(long, value_name = "AXIS", default_value = "y", value_parser = one_of(values::UP_AXES))]
    pub cameras_up: ModelUp,
    /// Only the views from A up to but not including B, counted from 0
    #[arg(long, value_name = "A..B", requires = "list", value_parser = values::range)]
    pub views: Option<Range<usize>>,
}

/// An alias, since clap takes a field that is spelled `Option` for a flag that may be absent.
pub type View = Option<Shading>;

#[derive(Args)]
#[command(next_help_heading = "Camera")]
pub struct CameraFlags {
    /// One of the file's cameras: its number from 0, or its name (`fogbow info` lists them) [default: the first]
    #[arg(long, value_name = "N|NAME", conflicts_with = "reframe")]
    pub camera: Option<String>,
    /// Where the camera is
    #[arg(long, value_name = "X,Y,Z", value_parser = values::point, allow_hyphen_values = true)]
    pub eye: Option<DVec3>,
    /// What the camera looks at
    #[arg(long, value_name = "X,Y,Z", value_parser = values::point, allow_hyphen_values = true)]
    pub target: Option<DVec3>,
    /// The direction that is up in the picture
    #[arg(long, value_name = "X,Y,Z", value_parser = values::point, allow_hyphen_values = true)]
    pub up: Option<DVec3>,
    /// From the world to the camera, as OpenCV's rvec and tvec
    #[arg(long, value_name = "RX,RY,RZ,TX,TY,TZ", value_parser = values::extrinsics, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["eye", "target", "up", "reframe"])]
    pub extrinsics: Option<Camera>,
    /// A perspective lens with this vertical field of view
    #[arg(long, value_name = "DEGREES", allow_hyphen_values = true, group = "lens")]
    pub fov: Option<f64>,
    /// An orthographic lens that shows this height
    #[arg(long, value_name = "METRES", allow_hyphen_values = true, group = "lens")]
    pub ortho: Option<f64>,
    /// A perspective lens as OpenCV has it, with pixels' centres on whole numbers
    #[arg(long, value_name = "FX,FY,CX,CY", value_parser = values::intrinsics, allow_hyphen_values = true, group = "lens")]
    pub intrinsics: Option<Lens>,
    /// The lens's distortion as OpenCV has it; 0,0,0,0 is a pinhole [default: that of --cameras, else none]
    #[arg(long, value_name = "K1,K2,P1,P2[,K3]", value_parser = values::distortion, allow_hyphen_values = true)]
    pub distortion: Option<Distortion>,
    /// Frame the model even if the file has a camera
    #[arg(long)]
    pub reframe: bool,
    /// The near plane
    #[arg(long, value_name = "METRES", allow_hyphen_values = true)]
    pub near: Option<f64>,
    /// The far plane; it may be inf
    #[arg(long, value_name = "METRES", allow_hyphen_values = true)]
    pub far: Option<f64>,
}

#[derive(Args)]
#[command(next_help_heading = "Fog")]
pub struct FogFlags {
    /// none, linear:NEAR,FAR or exp2:DENSITY; alone, linear is linear:1,1000 and exp2 is exp2:0.00025
    #[arg(long = "fog", value_name = "FOG", value_parser = values::fog)]
    pub curve: Option<Fog>,
    /// The fog's colour [default: the file's, else the background, else #a0aabe]
    #[arg(long = "fog-color", value_name = "#rrggbb")]
    pub color: Option<Color>,
    /// Fog by depth in front of the camera, or by distance from the eye [default: the file's, else depth]
    #[arg(long = "fog-metric", value_parser = one_of(values::FOG_METRICS))]
    pub metric: Option<FogMetric>,
}
