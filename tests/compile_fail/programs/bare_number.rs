use fogbow::{Color, Length, exp2_fog, linear_fog};

fn main() -> fogbow::Result<()> {
    linear_fog(Color::WHITE, 2.0, Length::meters(30.0))?;
    linear_fog(Color::WHITE, Length::meters(2.0), 30.0)?;
    let mut fog = exp2_fog(Color::WHITE, 0.05)?;
    fog.far = 30.0;
    fog.validate()
}
