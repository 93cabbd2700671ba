//! Writes each file whole or not at all, so that a full disk never leaves half of one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

/// Fails with `AlreadyExists` rather than overwrite anything.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    draft(path, contents.as_ref())?.persist_noclobber(path)?;
    Ok(())
}

pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    // A link stays a link, and what it leads to is replaced.
    let target = match fs::canonicalize(path) {
        Ok(target) => target,
        // The link leads to a missing or deleted file, which has no name to rename over.
        Err(_) if path.is_symlink() => return fs::write(path, contents),
        Err(_) => path.into(),
    };
    let old = path.metadata().ok();
    // A device or a pipe cannot be renamed over, and a read-only file must stay an error.
    if old
        .as_ref()
        .is_some_and(|old| !old.is_file() || old.permissions().readonly())
    {
        return fs::write(path, contents);
    }
    let draft = match draft(&target, contents.as_ref()) {
        // The file may be writable even though its folder is not.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            return fs::write(path, contents);
        }
        draft => draft?,
    };
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(target)?;
    Ok(())
}

/// A temporary file beside `path`, with the permissions of an ordinary new file.
fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft = Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(contents)?;
    Ok(draft)
}

pub fn cannot_write(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(
        error.kind(),
        format!("cannot write {}: {error}", path.display()),
    )
}
