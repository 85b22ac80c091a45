//! Walks through the fog in a window: `cargo run` in this folder. The arrow keys walk and turn, and Escape ends it.

mod game;

use std::collections::HashSet;
use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Instant;

use game::Game;
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Window, WindowId};

type Outcome = Result<(), Box<dyn Error>>;

struct App {
    game: Game,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    held: HashSet<KeyCode>,
    last_frame: Instant,
    outcome: Outcome,
}

impl App {
    fn open(&mut self, events: &ActiveEventLoop) -> Outcome {
        let attributes = Window::default_attributes().with_title("fogbow").with_inner_size(LogicalSize::new(640, 360));
        let window = Rc::new(events.create_window(attributes)?);
        self.surface = Some(Surface::new(&Context::new(window.clone())?, window)?);
        Ok(())
    }

    fn draw(&mut self) -> Outcome {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let size = surface.window().inner_size();
        let (Some(width), Some(height)) = (NonZeroU32::new(size.width), NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        let axis = |more, less| f64::from(self.held.contains(&more)) - f64::from(self.held.contains(&less));
        let seconds = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f64();
        self.game.step(seconds, axis(KeyCode::ArrowUp, KeyCode::ArrowDown), axis(KeyCode::ArrowLeft, KeyCode::ArrowRight));

        surface.resize(width, height)?;
        surface.window().request_redraw();
        let mut buffer = surface.buffer_mut()?;
        self.game.draw(size.width, size.height)?.write_argb(&mut buffer)?;
        Ok(buffer.present()?)
    }

    fn check(&mut self, outcome: Outcome, events: &ActiveEventLoop) {
        if outcome.is_err() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let opened = self.open(events);
        self.check(opened, events);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::KeyboardInput { event, .. } => match event.physical_key {
                PhysicalKey::Code(KeyCode::Escape) => events.exit(),
                PhysicalKey::Code(key) if event.state.is_pressed() => _ = self.held.insert(key),
                PhysicalKey::Code(key) => _ = self.held.remove(&key),
                _ => {}
            },
            WindowEvent::RedrawRequested => {
                let drawn = self.draw();
                self.check(drawn, events);
            }
            _ => {}
        }
    }
}

fn main() -> Outcome {
    let mut app =
        App { game: Game::new()?, surface: None, held: HashSet::new(), last_frame: Instant::now(), outcome: Ok(()) };
    EventLoop::new()?.run_app(&mut app)?;
    app.outcome
}
