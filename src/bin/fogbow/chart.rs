//! `fogbow chart`: a panel for each machine, with a line for each workload. Times are on a logarithmic scale, so that a
//! change of a tenth looks the same in a quick workload and a slow one.

use fogbow::FileLedger;
use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;

use crate::arguments::Chart;
use crate::files::require_format;
use crate::history::{self, Entry};
use crate::output::plain;
use crate::{Result, stop};

const PLOT_WIDTH: u32 = 720;
const PLOT_HEIGHT: u32 = 340;
const LEGEND_TOP: u32 = 44;
const LEGEND_ROW: u32 = 20;
const FONT: (&str, u32) = ("sans-serif", 15);
/// No character of most text is wider in that font.
const CHARACTER_WIDTH: u32 = 7;
/// The characters of a run's label that are shown.
const LABEL_LENGTH: usize = 16;

struct Line {
    machine: String,
    workload: String,
    /// Each a run's place and its median.
    points: Vec<(usize, f64)>,
}

#[derive(Default)]
struct Lines {
    /// The label of each run, in order.
    runs: Vec<Option<String>>,
    lines: Vec<Line>,
}

impl Lines {
    /// Results with one label share a place, from whichever machine. A line that has the label already goes on to a
    /// further place.
    fn add(&mut self, entry: Entry) {
        let (machine, workload) = (entry.identity.text(), entry.workload());
        let known = self.lines.iter().position(|line| line.machine == machine && line.workload == workload);
        let index = known.unwrap_or(self.lines.len());
        self.lines.extend(known.is_none().then(|| Line { machine, workload, points: Vec::new() }));
        let points = &mut self.lines[index].points;
        let is_free = |&run: &usize| self.runs[run] == entry.label && points.iter().all(|point| point.0 != run);
        // A result with no label can only be of the latest run.
        let earliest = if entry.label.is_some() { 0 } else { self.runs.len().saturating_sub(1) };
        let run = (earliest..self.runs.len()).rev().find(is_free).unwrap_or(self.runs.len());
        self.runs.extend((run == self.runs.len()).then_some(entry.label));
        points.insert(points.partition_point(|point| point.0 < run), (run, entry.median_ms));
    }

    /// What is written under a place: its label, or its number.
    fn tick(&self, run: usize) -> String {
        match self.runs.get(run) {
            Some(Some(label)) => plain(label).chars().take(LABEL_LENGTH).collect(),
            Some(None) => (run + 1).to_string(),
            None => String::new(),
        }
    }

    fn svg(&self) -> Result<String> {
        let mut panels: Vec<Vec<&Line>> = Vec::new();
        for line in &self.lines {
            match panels.iter_mut().find(|panel| panel[0].machine == line.machine) {
                Some(panel) => panel.push(line),
                None => panels.push(vec![line]),
            }
        }
        let height = |panel: &Vec<&Line>| PLOT_HEIGHT.max(LEGEND_TOP + LEGEND_ROW * (panel.len() as u32 + 1));
        let longest = self.lines.iter().map(|line| line.workload.chars().count() as u32).max().unwrap_or(0);
        let (size, mut svg) =
            ((PLOT_WIDTH + 40 + CHARACTER_WIDTH * longest, panels.iter().map(height).sum()), String::new());
        {
            let mut rest = SVGBackend::with_string(&mut svg, size).into_drawing_area();
            rest.fill(&WHITE)?;
            for panel in &panels {
                let (area, below) = rest.split_vertically(height(panel));
                self.draw_panel(&area, panel)?;
                rest = below;
            }
            rest.present()?;
        }
        Ok(svg)
    }

    fn draw_panel(&self, area: &DrawingArea<SVGBackend, Shift>, lines: &[&Line]) -> Result<()> {
        let (plot, legend) = area.split_horizontally(PLOT_WIDTH);
        area.draw(&Text::new(plain(&lines[0].machine), (16, 12), ("sans-serif", 18)))?;
        let times = lines.iter().flat_map(|line| &line.points).map(|point| point.1);
        let (low, high) =
            times.fold((f64::INFINITY, 0.0_f64), |(low, high), time| (low.min(time / 1.1), high.max(time * 1.1)));
        let tick_width = (0..self.runs.len()).map(|run| self.tick(run).chars().count()).max().unwrap_or(0) + 3;
        let mut chart = ChartBuilder::on(&plot)
            .margin(16)
            .margin_top(LEGEND_TOP)
            .x_label_area_size(24)
            .y_label_area_size(60)
            .build_cartesian_2d(
                -0.5..self.runs.len() as f64 - 0.5,
                (low..high).log_scale().with_key_points(round_times(low, high)),
            )?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .label_style(FONT)
            .x_labels(
                ((PLOT_WIDTH - 100) / CHARACTER_WIDTH / tick_width as u32).min(self.runs.len() as u32 + 1) as usize
            )
            .x_label_formatter(&|&x| if x.fract().abs() < 1e-6 { self.tick(x as usize) } else { String::new() })
            .y_label_formatter(&|&time| (time as f32).to_string())
            .y_desc("ms a frame")
            .draw()?;
        for (index, line) in lines.iter().enumerate() {
            let color = HSLColor(index as f64 * 0.382 % 1.0, 0.7, if index % 2 == 0 { 0.35 } else { 0.5 });
            let points = line.points.iter().map(|&(run, time)| (run as f64, time));
            chart.draw_series(LineSeries::new(points, color.filled().stroke_width(2)).point_size(3))?;
            let y = (LEGEND_TOP + LEGEND_ROW * index as u32) as i32;
            legend.draw(&Rectangle::new([(0, y + 3), (16, y + 8)], color.filled()))?;
            legend.draw(&Text::new(plain(&line.workload), (24, y), FONT))?;
        }
        Ok(())
    }
}

/// The ticks of an axis. A logarithmic scale's own are whole powers of ten, of which a history may span none.
fn round_times(low: f64, high: f64) -> Vec<f64> {
    let steps: &[f64] = match high / low {
        ..8.0 => return RangedCoordf64::from(low..high).key_points(10),
        ..1e4 => &[1.0, 2.0, 5.0],
        _ => &[1.0],
    };
    let powers = (low.log10().floor() as i32..=high.log10() as i32).map(|exponent| 10_f64.powi(exponent));
    powers
        .flat_map(|power| steps.iter().map(move |step| step * power))
        .filter(|time| (low..high).contains(time))
        .collect()
}

pub fn run(Chart { history, output }: &Chart) -> Result<()> {
    require_format(output, &["svg"])?;
    let mut lines = Lines::default();
    history::read(history)?.into_iter().for_each(|entry| lines.add(entry));
    if lines.lines.is_empty() {
        return Err(format!("{}: has no results: `fogbow bench --history` adds them", history.display()).into());
    }
    let (svg, mut ledger) = (lines.svg()?, FileLedger::default());
    ledger.add_file(history);
    stop::uninterrupted(output, || ledger.write(output, svg))
}
