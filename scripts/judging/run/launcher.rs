//! `launcher SOCKET STACK_BYTES FILE_BYTES PROGRAM [ARGUMENT...]` runs a program, ends every
//! process that it leaves, and writes `code wall cpu bytes` to the open socket.
//!
//! The program is stopped when the judge's end of the socket closes, so it outlives no judge.
//! A process inherits the peak memory of the one that started it. Started by Python, the
//! smallest program would look as large as the judge; started from here, it does not.

use std::io::{self, Read, Write};
use std::os::raw::{c_int, c_long, c_ulong};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::os::unix::{io::FromRawFd, net::UnixStream};
use std::process::{self, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// C's `struct rusage`: seconds and microseconds of user and of system time, then counters.
#[repr(C)]
#[derive(Default)]
struct Usage {
    times: [[c_long; 2]; 2],
    peak_memory: c_long,
    other_counters: [c_long; 13],
}

const RUSAGE_CHILDREN: c_int = -1;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;
const MEMORY_UNIT: f64 = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };

// SAFETY of every call below: these take plain numbers, or references of the layout they fill.
extern "C" {
    fn getrusage(who: c_int, usage: &mut Usage) -> c_int;
    fn getrlimit(resource: c_int, soft_and_hard: &mut [c_ulong; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: &[c_ulong; 2]) -> c_int;
    fn waitpid(process: c_int, status: &mut c_int, options: c_int) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn setpgid(process: c_int, group: c_int) -> c_int;
    fn close(file: c_int) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

fn limit(resource: c_int, wanted: c_ulong) {
    let mut limits = [0; 2];
    unsafe { getrlimit(resource, &mut limits) };
    unsafe { setrlimit(resource, &[wanted.min(limits[1]); 2]) };
}

/// Orphans then become our children, whatever their group, and none can read our socket.
fn become_guardian() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_DUMPABLE: c_int = 4;
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        const RLIMIT_NPROC: c_int = 6;
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
        unsafe { prctl(PR_SET_DUMPABLE, 0 as c_ulong) };
        if process::id() == 1 {
            limit(RLIMIT_NPROC, 1024); // only a sandbox has a count of processes to itself
        }
    }
}

/// Kills the process and its group. The first process of a sandbox can kill all others at once.
fn stop(child: c_int) {
    unsafe { kill(if process::id() == 1 { -1 } else { -child }, SIGKILL) };
    unsafe { kill(child, SIGKILL) };
}

fn children() -> impl Iterator<Item = c_int> {
    fs::read_dir("/proc").into_iter().flatten().filter_map(|entry| {
        let child: c_int = entry.ok()?.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(format!("/proc/{}/stat", child)).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let parent: u32 = stat.rsplit(") ").next()?.split(' ').nth(1)?.parse().ok()?;
        (parent == process::id()).then_some(child)
    })
}

fn end_orphans() {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(5) {
        match unsafe { waitpid(-1, &mut 0, WNOHANG) } {
            -1 => return,
            0 => children().for_each(stop),
            _ => {}
        }
    }
}

fn main() -> io::Result<()> {
    let args: Vec<_> = env::args_os().collect();
    let number = |index: usize| args[index].to_string_lossy().parse::<c_ulong>().expect("a number");
    // SAFETY: the judge opened it for us alone. The clone is closed on exec, so stays private.
    let mut judge = unsafe { UnixStream::from_raw_fd(number(1) as c_int) }.try_clone()?;
    become_guardian();
    limit(RLIMIT_STACK, number(2));
    limit(RLIMIT_FSIZE, number(3));
    limit(RLIMIT_CORE, 0);

    let mut command = Command::new(&args[4]);
    let own_group = || {
        unsafe { setpgid(0, 0) };
        Ok(())
    };
    // SAFETY: setpgid may be called between fork and exec.
    unsafe { command.args(&args[5..]).pre_exec(own_group) };
    let start = Instant::now();
    let child = match command.spawn() {
        Ok(child) => child.id() as c_int,
        Err(error) => return judge.write_all(format!("error: {}", error).as_bytes()),
    };
    // With our copies closed, the other side sees it when the program closes its own.
    unsafe { (close(0), close(1)) };
    let mut leash = judge.try_clone()?;
    let watcher = thread::Builder::new().spawn(move || {
        let _ = leash.read(&mut [0]);
        stop(child);
    });
    if watcher.is_err() {
        stop(child);
    }

    let mut status = 0;
    while ![child, -1].contains(&unsafe { waitpid(-1, &mut status, 0) }) {}
    let wall = start.elapsed().as_secs_f64();
    unsafe { kill(-child, SIGKILL) };
    end_orphans();

    let mut usage = Usage::default();
    unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) };
    // On macOS the microseconds are an i32 followed by padding.
    let cpu: f64 =
        usage.times.iter().map(|time| time[0] as f64 + time[1] as i32 as f64 / 1e6).sum();
    let status = ExitStatus::from_raw(status);
    let code = status.code().unwrap_or_else(|| -status.signal().unwrap_or(0));
    let bytes = usage.peak_memory as f64 * MEMORY_UNIT;
    judge.write_all(format!("{} {} {} {}", code, wall, cpu, bytes).as_bytes())
}
