use fogbow::{Color, InverseLength, Length, exp2_fog, linear_fog};

fn main() -> fogbow::Result<()> {
    linear_fog(Color::WHITE, InverseLength::per_meter(2.0), Length::meters(30.0))?;
    linear_fog(Color::WHITE, Length::meters(2.0), InverseLength::per_meter(30.0))?;
    let mut fog = exp2_fog(Color::WHITE, Length::meters(0.05))?;
    fog.far = InverseLength::per_meter(30.0);
    fog.validate()
}
