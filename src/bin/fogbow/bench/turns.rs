//! Lets two runs of `bench` take turns of a few frames, so that the same noise falls on both.
//!
//! A run that finds [`VARIABLE`] set has a socket as its standard input. It writes a byte there to end its turn, and
//! reads one before the next. An older release knows nothing of this, and its one turn lasts until it exits; so does
//! every run where there are no such sockets.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const VARIABLE: &str = "FOGBOW_TAKE_TURNS";
/// A turn has frames until this much has passed, so that short frames do not each pay for the change of process.
const TURN: Duration = Duration::from_millis(10);

#[cfg(unix)]
mod link {
    use std::os::fd::{AsFd, OwnedFd};
    pub use std::os::unix::net::UnixStream as Link;

    use super::*;

    pub fn pair() -> io::Result<(Link, Stdio)> {
        Link::pair().map(|(ours, theirs)| (ours, OwnedFd::from(theirs).into()))
    }

    pub fn inherited() -> Option<Link> {
        io::stdin().as_fd().try_clone_to_owned().ok().map(Link::from)
    }
}

#[cfg(not(unix))]
mod link {
    pub use std::io::Empty as Link;

    use super::*;

    pub fn pair() -> io::Result<(Link, Stdio)> {
        Ok((io::empty(), Stdio::null()))
    }

    pub fn inherited() -> Option<Link> {
        None
    }
}

/// The end that gives a run its turns.
pub struct Giver(link::Link);

impl Giver {
    /// For the run that `command` starts. It is asked to stop for its turns if `is_asked`.
    pub fn new(command: &mut Command, is_asked: bool) -> io::Result<Self> {
        let (ours, theirs) = link::pair()?;
        command.stdin(theirs).env_remove(VARIABLE).envs(is_asked.then_some((VARIABLE, "1")));
        Ok(Self(ours))
    }

    /// Waits for the end of the run's turn. False if it has exited.
    pub fn wait(&mut self) -> bool {
        self.0.read_exact(&mut [0]).is_ok()
    }

    /// Gives it a turn, and waits for the end of that.
    pub fn give(&mut self) -> bool {
        self.0.write_all(&[0]).is_ok() && self.wait()
    }
}

/// The end that a run has.
pub struct Taker {
    link: link::Link,
    began: Option<Instant>,
}

impl Taker {
    pub fn if_asked() -> Option<Self> {
        std::env::var_os(VARIABLE).and_then(|_| link::inherited()).map(|link| Self { link, began: None })
    }

    /// Comes before each timed frame. If the giver has gone, the run goes on alone.
    pub fn wait(&mut self) {
        if self.began.is_none_or(|began| began.elapsed() >= TURN) {
            let _ = self.link.write_all(&[0]).and_then(|()| self.link.read_exact(&mut [0]));
            self.began = Some(Instant::now());
        }
    }
}
