//! Every kind of lanes against the portable ones, operation by operation.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Copy)]
struct Operations(Tile, Tile, [i8; 2], i32);

impl Kernel for Operations {
    type Output = (Vec<Tile>, bool, u32, [u16; 8]);

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let (a, b, [low, high], bits) = (L::load(&self.0), L::load(&self.1), self.2, self.3);
        let binary = [a & b, a | b, a ^ b, a + b, a - b, a.left(b), a.right(b), a.greater(b)];
        let others = [
            !a,
            a.up(bits),
            a.down(bits),
            a.vacant(),
            a.count(),
            a.weigh([low, high, low, high]),
            a.saturating_add(b),
            a.rectify(bits, 508),
            L::splat(self.1[0]),
        ];
        let tiles = binary.into_iter().chain(others).map(L::store).collect();
        (tiles, a.is_empty(), a.used(), L::totals(&binary))
    }
}

fn tile() -> impl Strategy<Value = Tile> {
    let word = prop_oneof![Just(0), Just(u16::MAX), Just(0x8000), any::<u16>()];
    let sparse = prop_oneof![15 => Just(0), 1 => any::<u16>()];
    prop_oneof![prop::array::uniform16(word), prop::array::uniform16(sparse)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_processor_gives_the_same_bits(a in tile(), b in tile(), weights: [i8; 2], bits in 0..16) {
        let operations = Operations(a, b, weights, bits);
        prop_assert_eq!(dispatch(operations), operations.run::<Portable>());
        prop_assert_eq!(operations.run::<Baseline>(), operations.run::<Portable>());
    }
}
