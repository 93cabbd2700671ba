//! Whatever a solver does to its `--files` folder, the user's files stay and the next run is clean.

use crate::suite::prepared;
use crate::support::*;

/// Runs the script on four boards, one after another. Returns what is left in the temporary folder.
fn leftovers(launcher: &str, script: &str) -> String {
    let folder = prepared(&format!(
        "mkdir tmp work; cd work; gen checkers --seed 1 --count 4 --out t; echo old > log
         mkdir -p keep/sub; echo mine > keep/sub/file; chmod 500 keep/sub; head -c 300000 /dev/zero > big
         cat > mine <<'END'\nset -e; solve in > out; {script}\nEND"
    ));
    let line = format!(
        "cd work; export WORK=$PWD TMPDIR=$PWD/../tmp; {launcher} check suite t --jobs 1 --files in,out -- sh mine"
    );
    let ran = shell(folder.path(), &line);
    assert!(ran.out.contains("4 boards passed"), "{script}\n{ran}");
    let kept = "cd work; cat log keep/sub/file; ls -ld keep/sub | cut -c -10; chmod 700 keep/sub";
    assert_eq!(
        shell(folder.path(), kept).out,
        "old\nmine\ndr-x------\n",
        "{script}"
    );
    shell(folder.path(), "cat tmp/.*/precious; ls -A tmp").out
}

#[test]
fn a_folder_that_is_replaced_by_a_link_is_not_followed() {
    let script =
        r#"cp out "$WORK/keep"; here=$PWD; cd /; rm -r "$here"; ln -s "$WORK/keep" "$here""#;
    assert_eq!(leftovers("", script), "");
}

#[test]
fn a_folder_that_is_moved_into_its_place_is_left_alone() {
    let script = r#"mkdir "$WORK/other"; cp out "$WORK/other"; echo precious > "$WORK/other/precious"
                    here=$PWD; cd /; rm -r "$here"; mv "$WORK/other" "$here""#;
    assert_eq!(leftovers("", script).matches("precious").count(), 4);
}

#[test]
fn no_change_to_a_copy_or_a_link_lasts_into_the_next_run() {
    for script in [
        "[ ! -x log ]; chmod +x log",
        "[ $(cat log) = old ]; touch -r log time; echo new > log; touch -r time log",
        "[ -e big ]; target=$(readlink big); rm big; ln -s ${target%g}G big",
        "[ $(ls -ld . | cut -c 9) = - ]; chmod o+w .",
        // A copy that is dated in the past gets a new time from any write, however coarse the clock.
        "[ $(($(date +%s) - $(date -r log +%s))) -ge 5 ]",
    ] {
        assert_eq!(leftovers("", script), "", "{script}");
    }
}

#[test]
fn other_users_cannot_read_the_folder() {
    let script = "[ $(ls -ld . | cut -c -10) = drwx------ ]";
    assert_eq!(leftovers("umask 022;", script), "");
}

#[cfg(target_os = "linux")]
#[test]
fn read_only_folders_are_removed_without_root() {
    use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};
    use std::io::{self, Write};

    // Root would ignore the permissions. A thread can deny that power to the programs that it
    // starts, and no other test is affected.
    let test = || {
        let powers = [CapabilitySet::DAC_OVERRIDE, CapabilitySet::DAC_READ_SEARCH];
        let denied = (powers.into_iter()).try_for_each(remove_capability_from_bounding_set);
        if denied.is_err() && rustix::process::geteuid().is_root() {
            // Unlike `eprintln!`, this shows even though the test passes.
            let reason = "skipped the test of read-only folders: root cannot give up its powers";
            return writeln!(io::stderr(), "{reason}").unwrap();
        }
        for script in [
            r#"mkdir -p a/b; touch a/b/c; ln -s "$WORK/keep/sub" a/link; chmod 0 a/b; chmod 500 a"#,
            "touch made; chmod 500 .; if touch more; then exit 1; fi",
        ] {
            assert_eq!(leftovers("", script), "", "{script}");
        }
    };
    std::thread::spawn(test).join().unwrap();
}
