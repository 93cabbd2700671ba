use super::best::has_several_wins;
use super::generate::{Shape, generate};
use super::*;

#[test]
fn a_shrunk_board_has_both_pieces_on_dark_squares_and_a_light_top_left() {
    for seed in 0..20 {
        let board = generate(6 + seed as usize % 7, Shape::Loops, seed);
        assert!(shrink::simpler(&board).count() > 0);
        for simpler in shrink::simpler(&board) {
            assert!(
                simpler.holds(Square::new(1, 1), Content::Light),
                "{simpler}"
            );
            assert_eq!(simpler.first_off_colour(), None, "{simpler}");
            assert!(simpler.count(Content::King) > 0 && simpler.count(Content::Opponent) > 0);
            assert!(simpler.size() >= 4);
        }
    }
}

#[test]
fn a_loop_or_a_second_winning_king_makes_several_wins() {
    assert!((0..50).all(|seed| has_several_wins(&generate(9, Shape::Loops, seed))));
    let mut board = Board::empty(4);
    board.set(Square::new(2, 3), Content::Opponent);
    board.set(Square::new(1, 2), Content::King);
    assert!(!has_several_wins(&board));
    board.set(Square::new(1, 4), Content::King);
    assert!(has_several_wins(&board));
}
