//! Where the command keeps its files.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// `HANOI_DATA_DIR`, or else the platform's folder for a program's data. It may not exist yet.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("HANOI_DATA_DIR").filter(|folder| !folder.is_empty());
    let usual =
        || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("hanoi"));
    chosen.map(PathBuf::from).or_else(usual)
}
