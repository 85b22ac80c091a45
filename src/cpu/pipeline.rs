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
use super::rule::run_rule;
use super::setup::{PartSetup, VertexTable};
use super::worker::Worker;
use crate::error::{Error, Result};
use crate::lanes::{Scalar, SimdLanes, WithLanes};
use crate::memory::try_reserve;
use crate::plan::draw_list::DrawList;
use crate::plan::input::Input;
use crate::plan::region::Band;
use crate::plan::{Stages, Target, add_time};
use crate::shading::records::RuleRecord;

/// Jobs for each thread, so that none waits long for the last. Every tile reads every job's bins.
const JOBS_PER_THREAD: usize = 6;
/// A job has at least this many clusters, to be worth its bins.
const LEAST_JOB_CLUSTERS: usize = 8;
/// All the jobs' bins together have at most this many tiles, unless one job's have more.
const MOST_BINS: usize = 1 << 23;

/// The rasterizer, whichever lanes it was built for. Its calls use the current rayon pool.
pub(super) trait Pipeline: Send + Sync {
    /// Draws a band of an image of the list's size and outputs, and adds its times to any `stages`.
    fn render(&mut self, input: Input, list: &DrawList, images: HostImages, band: Band, stages: Stages) -> Result<()>;
    fn run_rule(&self, rule: RuleRecord<Scalar>, images: HostImages, band: Band, stages: Stages);
    fn draw(&mut self, input: Input, list: &DrawList, target: &mut Target) -> Result<()>;
}

pub(super) struct NewPipeline;

impl WithLanes for NewPipeline {
    type Output = Box<dyn Pipeline>;

    fn with<L: SimdLanes>(self) -> Self::Output {
        Box::new(LanePipeline::<L> { front: Front::default(), labels: Vec::new(), workers: Vec::new() })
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
}

impl Front {
    fn run<L: SimdLanes>(&mut self, input: Input, list: &DrawList) -> Result<&[Bins]> {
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

        let (clusters, threads) = (list.clusters as usize, rayon::current_num_threads());
        let jobs =
            (clusters / LEAST_JOB_CLUSTERS).min(threads * JOBS_PER_THREAD).min(MOST_BINS / list.grid.tiles()).max(1);
        if self.bins.len() < jobs {
            self.bins.resize_with(jobs, Bins::default);
        }
        let Self { order, ends, bins } = self;
        bins[..jobs].par_iter_mut().with_max_len(1).enumerate().for_each(|(job, bins)| {
            bin_clusters::<L>(input, list, order, ends, clusters * job / jobs..clusters * (job + 1) / jobs, bins);
        });
        if self.bins[..jobs].iter().any(|bins| bins.is_short) {
            self.bins.clear();
            return Err(Error::limit("there is not enough memory for the triangles in view"));
        }
        Ok(&self.bins[..jobs])
    }
}

fn bin_clusters<L: SimdLanes>(
    input: Input,
    list: &DrawList,
    order: &[u64],
    ends: &[usize],
    clusters: Range<usize>,
    bins: &mut Bins,
) {
    let mut table = VertexTable::new();
    bins.clear();
    let first = ends.partition_point(|&end| end <= clusters.start);
    for (&entry, &end) in order[first..].iter().zip(&ends[first..]) {
        let part = &list.parts[entry as u32 as usize];
        let start = end - part.clusters() as usize;
        if start >= clusters.end || bins.is_short {
            break;
        }
        let setup = PartSetup { list, part, streams: input.streams(part.source as usize) };
        setup.run::<L>(clusters.start.max(start) - start..clusters.end.min(end) - start, &mut table, bins);
    }
    bins.sort(list.grid.tiles());
}

struct LanePipeline<L: SimdLanes> {
    front: Front,
    labels: Vec<[i32; 2]>,
    workers: Vec<Worker<L>>,
}

/// Runs `work` on as many workers as can be busy with the job, and gives those workers.
fn each_worker<'a, L: SimdLanes>(
    workers: &'a mut Vec<Worker<L>>,
    job: &Job,
    work: impl Fn(&mut Worker<L>) + Sync + Send,
) -> Result<&'a [Worker<L>]> {
    let count = rayon::current_num_threads().min(job.list.grid.tiles());
    if workers.len() < count {
        workers.resize_with(count, Worker::new);
    }
    let fullest = job.bins.iter().map(|bins| bins.fullest as usize).sum();
    workers[..count].iter_mut().try_for_each(|worker| worker.make_room(job, fullest))?;
    workers[..count].par_iter_mut().with_max_len(1).for_each(work);
    Ok(&workers[..count])
}

impl<L: SimdLanes> Pipeline for LanePipeline<L> {
    fn render(&mut self, input: Input, list: &DrawList, images: HostImages, band: Band, stages: Stages) -> Result<()> {
        let start = stages.is_some().then(Instant::now);
        self.labels.clear();
        try_reserve(&mut self.labels, if list.outputs.has_ids() { list.clusters as usize } else { 0 }, "the ids")?;
        for part in list.parts.iter().take_while(|_| list.outputs.has_ids()) {
            self.labels.extend(std::iter::repeat_n(list.label(part), part.clusters() as usize));
        }
        let job = Job::new(input, list, images, self.front.run::<L>(input, list)?, &self.labels);
        let setup = start.map(|start| start.elapsed());
        let canvas = Canvas::new(band);
        let workers = each_worker(&mut self.workers, &job, |worker| {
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
        Ok(())
    }

    fn run_rule(&self, rule: RuleRecord<Scalar>, images: HostImages, band: Band, stages: Stages) {
        let (start, grid, canvas) = (Instant::now(), band.grid, Canvas::new(band));
        let threads = 0..rayon::current_num_threads().min(grid.tiles());
        threads.into_par_iter().with_max_len(1).for_each(|_| run_rule::<L>(rule, images, grid, &canvas));
        if let Some(stages) = stages {
            add_time(stages, "image", start.elapsed());
        }
    }

    fn draw(&mut self, input: Input, list: &DrawList, target: &mut Target) -> Result<()> {
        let job = Job::new(input, list, HostImages::new(&[], &[]), self.front.run::<L>(input, list)?, &[]);
        let run = tiles_per_claim(list.grid.tiles() / 2);
        let runs = Mutex::new(target.tiles.chunks_mut(run).enumerate());
        each_worker(&mut self.workers, &job, |worker| {
            worker.clock = Clock::default();
            let claimed = std::iter::from_fn(|| runs.lock().ok()?.next());
            worker.draw(&job, claimed.flat_map(|(index, tiles)| (index * run..).zip(tiles)));
        })
        .map(drop)
    }
}
