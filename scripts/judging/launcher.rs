//! `launcher FD PROGRAM [ARGUMENT...]` runs a program and writes its cost to the open file FD.
//!
//! A process inherits the peak memory of the one that started it. Started by Python, the
//! smallest program would look as large as the judge; started from here, it does not.

use std::os::raw::{c_int, c_long};
use std::os::unix::{io::FromRawFd, process::ExitStatusExt};
use std::{env, fs::File, io, io::Write, process::Command, time::Instant};

/// C's `struct rusage`: seconds and microseconds of user and of system time, then counters.
#[repr(C)]
#[derive(Default)]
struct Usage {
    times: [[c_long; 2]; 2],
    peak_memory: c_long,
    other_counters: [c_long; 13],
}

const RUSAGE_CHILDREN: c_int = -1;
const MEMORY_UNIT: i64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

extern "C" {
    fn getrusage(who: c_int, usage: *mut Usage) -> c_int;
}

fn main() -> io::Result<()> {
    let args: Vec<_> = env::args_os().collect();
    let fd = args[1].to_string_lossy().parse().expect("FD is a number");
    // SAFETY: the judge opened it for us alone. The clone is closed on exec, so stays private.
    let mut report = unsafe { File::from_raw_fd(fd) }.try_clone()?;
    let start = Instant::now();
    let status = match Command::new(&args[2]).args(&args[3..]).status() {
        Ok(status) => status,
        Err(error) => return report.write_all(format!("error: {}", error).as_bytes()),
    };
    let wall = start.elapsed().as_secs_f64();

    let mut usage = Usage::default();
    // SAFETY: `Usage` has the layout that getrusage fills.
    if unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) } != 0 {
        return Err(io::Error::last_os_error());
    }
    // On macOS the microseconds are an i32 followed by padding.
    let cpu: f64 =
        usage.times.iter().map(|time| time[0] as f64 + time[1] as i32 as f64 / 1e6).sum();
    let code = status.code().unwrap_or_else(|| -status.signal().unwrap_or(0));
    let bytes = usage.peak_memory as f64 * MEMORY_UNIT as f64;
    report.write_all(format!("{} {} {} {}", code, wall, cpu, bytes).as_bytes())
}
