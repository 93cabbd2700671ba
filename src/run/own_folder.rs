//! A temporary folder that a solver may rename, replace or make read-only. Only what is inside the
//! folder that we made is ever removed, and no link is followed.

use std::fs::{self, Permissions};
use std::io;
use std::path::{Path, PathBuf};

use super::platform::{FileId, file_id, private_folder};

pub struct OwnFolder {
    path: PathBuf,
    id: FileId,
    permissions: Permissions,
}

impl OwnFolder {
    pub fn new() -> io::Result<OwnFolder> {
        let folder = private_folder()?;
        let about = folder.path().metadata()?;
        Ok(OwnFolder {
            // `TempDir` would remove whatever had taken the folder's place.
            path: folder.keep(),
            id: file_id(&about),
            permissions: about.permissions(),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Gives the folder its permissions back. It fails if something else now has its path.
    pub fn reclaim(&self) -> io::Result<()> {
        let about = self.path.symlink_metadata()?;
        if !about.is_dir() || file_id(&about) != self.id {
            return Err(io::Error::other("the solver replaced its working folder"));
        }
        fs::set_permissions(&self.path, self.permissions.clone())
    }

    /// Removes the folder, or an entry of it. `reclaim` must have succeeded since the last run.
    pub fn remove(&self, path: &Path) -> io::Result<()> {
        if !path.symlink_metadata()?.is_dir() {
            return fs::remove_file(path);
        }
        fs::remove_dir_all(path).or_else(|_| {
            self.make_writable(path)?;
            fs::remove_dir_all(path)
        })
    }

    fn make_writable(&self, root: &Path) -> io::Result<()> {
        let mut pending: Vec<PathBuf> = vec![root.into()];
        while let Some(folder) = pending.pop() {
            fs::set_permissions(&folder, self.permissions.clone())?;
            for entry in fs::read_dir(folder)? {
                let entry = entry?;
                pending.extend(entry.file_type()?.is_dir().then(|| entry.path()));
            }
        }
        Ok(())
    }
}

impl Drop for OwnFolder {
    fn drop(&mut self) {
        if self.reclaim().is_ok() {
            let _ = self.remove(&self.path);
        } else if self.path.is_symlink() {
            // Given a link, this removes the link and not its target. `remove_file` would fail on
            // a link to a folder on Windows.
            let _ = fs::remove_dir_all(&self.path);
        }
    }
}
