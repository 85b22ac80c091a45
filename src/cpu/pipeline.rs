//! Shares a pass's work among the threads.

use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::bin::Bins;
use super::canvas::{Canvas, tiles_per_claim};
use super::clock::{Clock, STAGE_NAMES};
use super::images::HostImages;
use super::job::Job;
use super::point_depths::{PointDepths, takes_part};
use super::rule::{run_rule, sweep};
use super::setup::{PartSetup, VertexTable};
use super::view::HostView;
use super::worker::Worker;
use crate::error::{Error, Result};
use crate::lanes::{Pair, Scalar, SimdLanes, WithLanes};
use crate::memory::try_reserve;
use crate::plan::draw_list::DrawList;
use crate::plan::input::Input;
use crate::plan::region::Band;
use crate::plan::{Output, Stages, Target, add_time};
use crate::rules::state::could_be_sorted;
use crate::shading::records::RuleRecord;
use crate::shading::shafts::SLICES;

/// Jobs for each thread, so that none waits long for the last. Every tile reads every job's bins.
const JOBS_PER_THREAD: usize = 6;
/// A job has at least this many clusters, to be worth its bins.
const LEAST_JOB_CLUSTERS: usize = 8;
/// All the jobs' bins together have at most this many tiles, unless one job's have more.
const MOST_BINS: usize = 1 << 23;

/// The rasterizer, whichever lanes it was built for. Its calls use the current rayon pool.
pub(super) trait Pipeline: Send + Sync {
    /// Draws a band of an image of the list's size and outputs, and adds its times to any `stages`. Like `draw`, it
    /// gives the count of triangles that face away.
    fn render(&mut self, input: Input, list: &DrawList, images: HostImages, band: Band, stages: Stages) -> Result<u64>;
    fn run_rule(&self, rule: RuleRecord<Scalar>, images: HostImages, band: Band, stages: Stages);
    fn sweep(&self, list: &DrawList, images: HostImages, band: Band, stages: Stages);
    fn draw(&mut self, input: Input, list: &DrawList, images: HostImages, target: &mut Target) -> Result<u64>;
}

pub(super) struct NewPipeline {
    pub(super) most_threads: usize,
}

impl WithLanes for NewPipeline {
    type Output = Box<dyn Pipeline>;

    fn with<L: SimdLanes>(self) -> Self::Output {
        Box::new(LanePipeline::<L> {
            most_threads: self.most_threads,
            front: Front::default(),
            labels: Vec::new(),
            workers: Vec::new(),
        })
    }
}

/// The first phase.
#[derive(Default)]
struct Front {
    /// The parts in the order that they are binned: the first run from near to far, which hides most, then the rest.
    order: Vec<u64>,
    /// The clusters of the parts up to and including each in that order.
    ends: Vec<usize>,
    bins: Vec<Bins>,
    depths: PointDepths,
}

impl Front {
    fn run<L: SimdLanes>(&mut self, input: Input, list: &DrawList, threads: usize) -> Result<&[Bins]> {
        self.order.clear();
        self.order.extend(list.parts.iter().zip(0..).map(|(part, index): (_, u64)| {
            let depth =
                if (index as usize) < list.first_run { part.depth.max(0.0).to_bits() << 1 >> 1 } else { u32::MAX };
            u64::from(depth) << 32 | index
        }));
        self.order[..list.first_run].par_sort_unstable();
        self.ends.clear();
        self.ends.extend(self.order.iter().scan(0, |total, &entry| {
            *total += list.parts[entry as u32 as usize].clusters() as usize;
            Some(*total)
        }));

        let (clusters, most_jobs) = (list.clusters as usize, if threads == 1 { 1 } else { threads * JOBS_PER_THREAD });
        let jobs = (clusters / LEAST_JOB_CLUSTERS).min(most_jobs).min(MOST_BINS / list.grid.tiles()).max(1);
        if self.bins.len() < jobs {
            self.bins.resize_with(jobs, Bins::default);
        }
        let Self { order, ends, bins, depths } = self;
        let depths = depths.begin(list)?.then_some(&*depths);
        let shares = Shares { input, list, order, ends, depths };
        for is_noting in [true, false].into_iter().skip(depths.is_none().into()) {
            bins[..jobs].par_iter_mut().with_max_len(1).enumerate().for_each(|(job, bins)| {
                let clusters = clusters * job / jobs..clusters * (job + 1) / jobs;
                if is_noting { shares.note_points::<L>(clusters) } else { shares.bin::<L>(clusters, bins) }
            });
        }
        if self.bins[..jobs].iter().any(|bins| bins.is_short) {
            self.bins.clear();
            return Err(Error::limit("there is not enough memory for the triangles in view"));
        }
        Ok(&self.bins[..jobs])
    }
}

/// What a job finds its share of the parts by.
struct Shares<'a> {
    input: Input<'a>,
    list: &'a DrawList,
    order: &'a [u64],
    ends: &'a [usize],
    depths: Option<&'a PointDepths>,
}

impl Shares<'_> {
    /// The parts that have some of these `clusters`, each with those, counted from its first.
    fn parts(&self, clusters: Range<usize>) -> impl Iterator<Item = (PartSetup<'_>, Range<usize>)> {
        let (&Self { input, list, .. }, first) = (self, self.ends.partition_point(|&end| end <= clusters.start));
        self.order[first..].iter().zip(&self.ends[first..]).map_while(move |(&entry, &end)| {
            let (index, part) = (entry as u32 as usize, &list.parts[entry as u32 as usize]);
            let start = Some(end - part.clusters() as usize).filter(|&start| start < clusters.end)?;
            let (streams, stroke) =
                (input.streams(part.source as usize), list.resources.usages[part.source as usize].stroke);
            let depths = self.depths.filter(|_| index < list.first_run && takes_part(list, part));
            Some((
                PartSetup { list, part, streams, stroke, depths },
                clusters.start.max(start) - start..clusters.end.min(end) - start,
            ))
        })
    }

    fn note_points<L: SimdLanes>(&self, clusters: Range<usize>) {
        for (setup, own) in self.parts(clusters) {
            setup.depths.inspect(|depths| setup.note_points::<L>(own, depths));
        }
    }

    fn bin<L: SimdLanes>(&self, clusters: Range<usize>, bins: &mut Bins) {
        let mut table = VertexTable::new();
        bins.clear();
        for (setup, own) in self.parts(clusters) {
            if bins.is_short {
                break;
            }
            setup.run::<L>(own, &mut table, bins);
        }
        bins.sort(self.list.grid.tiles());
    }
}

struct LanePipeline<L: SimdLanes> {
    most_threads: usize,
    front: Front,
    labels: Vec<[i32; 4]>,
    workers: Vec<Worker<L>>,
}

/// Runs `work` on as many workers as can be busy with the job, and gives those workers.
fn each_worker<'a, L: SimdLanes>(
    workers: &'a mut Vec<Worker<L>>,
    threads: usize,
    job: &Job,
    work: impl Fn(&mut Worker<L>) + Sync + Send,
) -> Result<&'a [Worker<L>]> {
    let count = threads.min(job.list.grid.tiles());
    if workers.len() < count {
        workers.resize_with(count, Worker::new);
    }
    let fullest = job.bins.iter().map(|bins| bins.fullest as usize).sum();
    let may_sort = job.list.parts[job.list.first_run..].iter().any(|part| could_be_sorted(part.state));
    workers[..count].iter_mut().try_for_each(|worker| worker.make_room(job, fullest, may_sort))?;
    workers[..count].par_iter_mut().with_max_len(1).for_each(work);
    Ok(&workers[..count])
}

impl<L: SimdLanes> LanePipeline<L> {
    fn threads(&self) -> usize {
        rayon::current_num_threads().min(self.most_threads)
    }
}

impl<L: SimdLanes> Pipeline for LanePipeline<L> {
    fn render(&mut self, input: Input, list: &DrawList, images: HostImages, band: Band, stages: Stages) -> Result<u64> {
        let (start, threads) = (stages.is_some().then(Instant::now), self.threads());
        self.labels.clear();
        try_reserve(&mut self.labels, list.label_vec4s() * list.clusters as usize, "the ids")?;
        for part in list.parts.iter().take_while(|_| list.outputs.has_labels()) {
            self.labels.extend(std::iter::repeat_n(list.labels(part), part.clusters() as usize).flatten());
        }
        let job = Job::new(input, list, images, self.front.run::<L>(input, list, threads)?, &self.labels);
        let setup = start.map(|start| start.elapsed());
        let canvas = Canvas::new(band);
        let workers = each_worker(&mut self.workers, threads, &job, |worker| {
            worker.clock = Clock::new(start.is_some());
            worker.render(&job, &canvas);
        })?;
        if let (Some(stages), Some(start), Some(setup)) = (stages, start, setup) {
            // The tile stages are interleaved, so they share the phase's wall time by their workers' time.
            let (wall, total) =
                (start.elapsed() - setup, workers.iter().flat_map(|worker| worker.clock.totals).sum::<Duration>());
            add_time(stages, "setup", setup);
            for (stage, name) in STAGE_NAMES.into_iter().enumerate() {
                let own: Duration = workers.iter().map(|worker| worker.clock.totals[stage]).sum();
                add_time(stages, name, wall.mul_f64(own.as_secs_f64() / total.as_secs_f64().max(1e-9)));
            }
        }
        Ok(job.facing_away())
    }

    fn run_rule(&self, rule: RuleRecord<Scalar>, images: HostImages, band: Band, stages: Stages) {
        let (start, grid, canvas) = (Instant::now(), band.grid, Canvas::new(band));
        let threads = 0..self.threads().min(grid.tiles());
        threads.into_par_iter().with_max_len(1).for_each(|_| run_rule::<L>(rule, images, grid, &canvas));
        if let Some(stages) = stages {
            add_time(stages, "image", start.elapsed());
        }
    }

    fn sweep(&self, list: &DrawList, images: HostImages, band: Band, stages: Stages) {
        let (start, view) = (Instant::now(), HostView { list, images: &images, lights: &list.lights });
        let groups = Mutex::new(band.outputs[Output::Depth as usize].chunks_mut(Pair::<L>::COUNT * SLICES).enumerate());
        (0..self.threads()).into_par_iter().with_max_len(1).for_each(|_| {
            let claimed = std::iter::from_fn(|| groups.lock().ok()?.next());
            claimed.for_each(|(group, words)| sweep::<Pair<L>>(view, group * Pair::<L>::COUNT, words));
        });
        if let Some(stages) = stages {
            add_time(stages, "shafts", start.elapsed());
        }
    }

    fn draw(&mut self, input: Input, list: &DrawList, images: HostImages, target: &mut Target) -> Result<u64> {
        let threads = self.threads();
        let job = Job::new(input, list, images, self.front.run::<L>(input, list, threads)?, &[]);
        let (run, layers) = (tiles_per_claim(list.grid.tiles() / 2), list.samples.count());
        let runs = Mutex::new(target.tiles.chunks_mut(run * layers).enumerate());
        each_worker(&mut self.workers, threads, &job, |worker| {
            worker.clock = Clock::default();
            let claimed = std::iter::from_fn(|| runs.lock().ok()?.next());
            worker.draw(&job, claimed.flat_map(|(index, tiles)| (index * run..).zip(tiles.chunks_mut(layers))));
        })
        .map(|_| job.facing_away())
    }
}
