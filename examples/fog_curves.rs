//! Plots both of fog's curves, from `fog_factor`, as SVG:
//!
//! ```sh
//! cargo run --example fog_curves > docs/images/fog-curves.svg
//! ```

use fogbow::{FogKind, fog_factor};

const SPAN_METERS: u16 = 120;
const NEAR_METERS: f32 = 20.0;
const FAR_METERS: f32 = 80.0;
const DENSITY_PER_METER: f32 = 0.04;

/// Where a distance and a veil lie in the picture.
fn place(meters: f32, veil: f32) -> (f32, f32) {
    (60.0 + 620.0 * meters / f32::from(SPAN_METERS), 280.0 - 240.0 * veil)
}

fn line(points: impl IntoIterator<Item = (f32, f32)>, color: &str, width: f32) {
    let points = points.into_iter().map(|(meters, veil)| place(meters, veil));
    let points = points.map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ");
    println!(r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="{width}"/>"#);
}

fn label(meters: f32, veil: f32, color: &str, text: impl std::fmt::Display) {
    let (x, y) = place(meters, veil);
    println!(r#"<text x="{x:.1}" y="{y:.1}" dy="5" fill="{color}" text-anchor="middle">{text}</text>"#);
}

fn main() {
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 340" font-family="sans-serif" font-size="14">"#);
    println!(r#"<rect width="720" height="340" fill="white"/>"#);
    for meters in (0..=SPAN_METERS).step_by(20).map(f32::from) {
        line([(meters, 0.0), (meters, 1.0)], "#ddd", 1.0);
        label(meters, -0.07, "#444", meters);
    }
    for veil in [0.0, 0.5, 1.0] {
        line([(0.0, veil), (SPAN_METERS.into(), veil)], "#ddd", 1.0);
        label(-4.0, veil, "#444", veil);
    }
    label(60.0, -0.17, "#444", "distance, in metres");
    label(0.0, 1.08, "#444", "veil");

    let curves = [
        (FogKind::Linear, "#1f6fb4", FAR_METERS, 0.38, format!("linear, from {NEAR_METERS} to {FAR_METERS} m")),
        (FogKind::Exp2, "#c8551b", 4.2 / DENSITY_PER_METER, 0.28, format!("exp2, {DENSITY_PER_METER} per m")),
    ];
    for (kind, color, reach_meters, label_height, name) in curves {
        let veil = |meters| (meters, fog_factor(kind, meters, NEAR_METERS, FAR_METERS, DENSITY_PER_METER));
        line((0..=SPAN_METERS).map(f32::from).map(veil), color, 2.5);
        line([(reach_meters, 0.97), (reach_meters, 1.03)], color, 2.5);
        label(reach_meters, 1.08, color, "reach");
        label(100.0, label_height, color, name);
    }
    println!("</svg>");
}
