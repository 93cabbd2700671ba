//! The temporary folder, which holds a solver's streams.

use std::fs::File;
use std::path::Path;
use std::{env, io};

use crate::basics::units::MIB;

pub fn scratch() -> io::Result<File> {
    tempfile::tempfile().map_err(temporary_folder_failed)
}

pub fn temporary_folder_failed(error: io::Error) -> io::Error {
    io::Error::other(format!(
        "cannot write in the temporary folder {}: {error}",
        env::temp_dir().display()
    ))
}

/// Fails unless the temporary folder has room for `bytes`, and a little more.
pub fn require_temporary_room(bytes: u64) -> io::Result<()> {
    match lacks_room(&env::temp_dir(), bytes + MIB / 16) {
        true => Err(temporary_folder_failed(io::ErrorKind::StorageFull.into())),
        false => Ok(()),
    }
}

/// A system that cannot tell is no reason to excuse the solver. One with no fixed size, such as
/// ramfs, reports 0 bytes in all.
fn lacks_room(folder: &Path, bytes: u64) -> bool {
    fs4::statvfs(folder).is_ok_and(|disk| disk.total_space() > 0 && disk.available_space() < bytes)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_with_no_fixed_size_is_never_full() {
        let folder = Path::new("/proc");
        assert_eq!(fs4::total_space(folder).unwrap(), 0);
        assert!(!lacks_room(folder, 1));
    }
}
