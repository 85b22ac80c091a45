//! Lights for a model that brings none.
//!
//! The hemisphere is what metal reflects, and its horizon is what makes a mirror look like one. The three lamps give
//! each face of a box its own shade, and stand where no face mirrors them into a framing camera.

use std::f32::consts::PI;

use glam::{DVec3, dvec3};

use super::{Color, Light, Node, NodeId, Scene};

/// The shares of white that a matte white surface gets from straight above and below.
const SKY: f32 = 0.5;
const GROUND: f32 = 0.15;

/// Each lamp's name, the way toward it, and the share of white that it gives head on.
const LAMPS: [(&str, DVec3, f32); 3] = [
    ("key", dvec3(-0.36, 0.58, 0.73), 0.62),
    ("fill", dvec3(0.92, -0.22, 0.32), 0.2),
    ("back", dvec3(0.25, 0.3, -0.92), 0.4),
];

impl Scene {
    /// Adds white lights under which plastic and metal both look right with the default [`Tone`](crate::Tone).
    /// `load` does this for a file that has no light.
    ///
    /// They light every side, most brightly the top (+Y) and the front (+Z). They are fixed in the world, so all
    /// views of the scene agree. The node that is returned holds them all, and can be turned.
    pub fn add_studio_lights(&mut self) -> NodeId {
        let mut add = |node| self.add_node(node).expect("the studio's lights are valid");
        let sky = Light::hemisphere(Color::WHITE.scaled(SKY), Color::WHITE.scaled(GROUND), PI);
        let rig = add(Node::light(sky).with_name("studio"));
        for (name, toward, share) in LAMPS {
            let lamp = Light::directional(-toward, Color::WHITE, share * PI);
            add(Node::light(lamp).with_name(name).with_parent(rig));
        }
        rig
    }
}
