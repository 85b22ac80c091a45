//! A short, seeded run of each target in `fuzz/`, with no guidance by coverage. Earlier findings are among the seeds.

#[path = "../../fuzz/mutate.rs"]
mod mutate;
#[path = "../../fuzz/targets.rs"]
mod targets;

use std::path::Path;

const ROUNDS: u64 = 40;

#[test]
fn changed_seeds_are_drawn_or_refused_and_never_panic() {
    for (name, target) in targets::ALL {
        let (mut drawn, mut refused) = (0, 0);
        for entry in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds").join(name)).unwrap() {
            let path = entry.unwrap().path();
            let seed = std::fs::read(&path).unwrap();
            for round in 0..ROUNDS {
                let input =
                    (0..round.min(1 + round % 3)).fold(seed.clone(), |input, k| mutate::mutated(&input, 3 * round + k));
                match std::panic::catch_unwind(|| target(&input)) {
                    Ok(true) => drawn += 1,
                    Ok(false) => refused += 1,
                    Err(_) => panic!("round {round} of {}", path.display()),
                }
            }
        }
        assert!(drawn > 0 && refused > 0, "{name}: {drawn} inputs are drawn and {refused} refused");
    }
}
