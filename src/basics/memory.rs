//! A failed allocation aborts, so large jobs ask first.

pub fn has_room_for(bytes: usize) -> bool {
    let mut probe: Vec<u8> = Vec::new();
    let has_room = probe.try_reserve_exact(bytes).is_ok();
    // Otherwise the optimiser may drop the allocation, and call it a success.
    std::hint::black_box(&probe);
    has_room
}
