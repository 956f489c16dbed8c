//! `launcher REPORT PROGRAM [ARGUMENT...]` runs a program and writes what it cost to REPORT.
//!
//! A process inherits the peak memory of the one that started it. Started by Python, the
//! smallest program would look as large as the judge; started from here, it does not.

use std::os::raw::{c_int, c_long};
use std::os::unix::process::ExitStatusExt;
use std::{env, fs, io, process::Command, time::Instant};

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
    let start = Instant::now();
    let status = match Command::new(&args[2]).args(&args[3..]).status() {
        Ok(status) => status,
        Err(error) => return fs::write(&args[1], format!("error: {}", error)),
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
    fs::write(&args[1], format!("{} {} {} {}", code, wall, cpu, bytes))
}
