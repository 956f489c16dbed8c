//! `launcher SOCKET STACK_BYTES FILE_BYTES PROGRAM [ARGUMENT...]` runs a program once for each
//! message on the open socket, so that one sandbox can serve all of a solution's cases.
//!
//! A message carries four open files: a leash, stdin, stdout and stderr. The program is stopped
//! when the judge's end of the leash closes, so it outlives no judge. Every process that it leaves
//! is ended, and then `code wall cpu bytes` is written to the leash.
//!
//! A process inherits the peak memory of the one that started it. Started by Python, the
//! smallest program would look as large as the judge; started from here, it does not.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::raw::{c_int, c_long, c_ulong};
use std::os::unix::io::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, fs, mem, thread};

/// C's `struct rusage`: seconds and microseconds of user and of system time, then counters.
#[repr(C)]
#[derive(Default)]
struct Usage {
    times: [[c_long; 2]; 2],
    peak_memory: c_long,
    other_counters: [c_long; 13],
}

#[cfg(target_os = "linux")]
type Length = usize;
#[cfg(not(target_os = "linux"))]
type Length = u32;

/// C's `struct cmsghdr`, with room for four files.
#[repr(C)]
#[derive(Default)]
struct Attachment {
    length: Length,
    level_and_kind: [c_int; 2],
    files: [c_int; 4],
}

/// C's `struct msghdr`.
#[repr(C)]
struct Message<'a> {
    sender: usize,
    sender_length: u32,
    parts: &'a mut [io::IoSliceMut<'a>; 1],
    part_count: Length,
    attachment: &'a mut Attachment,
    attachment_length: Length,
    flags: c_int,
}

const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;
const MEMORY_UNIT: f64 = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };

// SAFETY of every call below: these take plain numbers, or references of the layout they fill.
extern "C" {
    fn recvmsg(socket: c_int, message: &mut Message, flags: c_int) -> isize;
    fn getrlimit(resource: c_int, soft_and_hard: &mut [c_ulong; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: &[c_ulong; 2]) -> c_int;
    fn wait4(process: c_int, status: &mut c_int, options: c_int, usage: &mut Usage) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn setpgid(process: c_int, group: c_int) -> c_int;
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

#[derive(Default)]
struct Cost {
    cpu: f64,
    bytes: f64,
}

impl Cost {
    /// Waits for any child, and adds what it cost. Returns its ID, 0 or -1 as wait4 does.
    fn reap(&mut self, status: &mut c_int, options: c_int) -> c_int {
        let mut usage = Usage::default();
        let child = unsafe { wait4(-1, status, options, &mut usage) };
        // On macOS the microseconds are an i32 followed by padding.
        self.cpu += usage.times.iter().map(|t| t[0] as f64 + t[1] as i32 as f64 / 1e6).sum::<f64>();
        self.bytes = self.bytes.max(usage.peak_memory as f64 * MEMORY_UNIT);
        child
    }

    fn end_orphans(&mut self) {
        let start = Instant::now();
        while start.elapsed() < Duration::from_secs(5) {
            match self.reap(&mut 0, WNOHANG) {
                -1 => return,
                0 => children().for_each(stop),
                _ => {}
            }
        }
    }
}

/// SAFETY: the caller must own the file. The copy is closed on exec, so it stays private.
unsafe fn adopt(file: c_int) -> OwnedFd {
    OwnedFd::from_raw_fd(file).try_clone().expect("a file descriptor is free")
}

fn next_message(judge: &OwnedFd) -> Option<[OwnedFd; 4]> {
    let (mut byte, mut attachment) = ([0], Attachment::default());
    let size = mem::size_of::<Attachment>() as Length;
    let mut message = Message {
        sender: 0,
        sender_length: 0,
        parts: &mut [io::IoSliceMut::new(&mut byte)],
        part_count: 1,
        attachment: &mut attachment,
        attachment_length: size,
        flags: 0,
    };
    let complete = unsafe { recvmsg(judge.as_raw_fd(), &mut message, 0) } == 1;
    // SAFETY: an attachment of this size is four files, which have just become ours.
    (complete && attachment.length == size).then(|| attachment.files.map(|f| unsafe { adopt(f) }))
}

fn run(argv: &[OsString], [leash, stdin, stdout, stderr]: [OwnedFd; 4]) -> io::Result<()> {
    let (leash, mut command) = (UnixStream::from(leash), Command::new(&argv[0]));
    command.args(&argv[1..]).stdin(stdin).stdout(stdout).stderr(stderr);
    let own_group = || {
        unsafe { setpgid(0, 0) };
        Ok(())
    };
    let start = Instant::now();
    // SAFETY: setpgid may be called between fork and exec.
    let child = match unsafe { command.pre_exec(own_group) }.spawn() {
        Ok(child) => child.id() as c_int,
        Err(error) => return (&leash).write_all(format!("error: {}", error).as_bytes()),
    };
    drop(command); // with our copies closed, the other side sees it when the program closes its own

    thread::scope(|scope| {
        let watch = || {
            let _ = (&leash).read(&mut [0]);
            stop(child);
        };
        if thread::Builder::new().spawn_scoped(scope, watch).is_err() {
            stop(child);
        }
        let (mut cost, mut status) = (Cost::default(), 0);
        while ![child, -1].contains(&cost.reap(&mut status, 0)) {}
        let wall = start.elapsed().as_secs_f64();
        unsafe { kill(-child, SIGKILL) };
        cost.end_orphans();

        let status = ExitStatus::from_raw(status);
        let code = status.code().unwrap_or_else(|| -status.signal().unwrap_or(0));
        let report = format!("{} {} {} {}", code, wall, cost.cpu, cost.bytes);
        // This also wakes the watcher.
        (&leash).write_all(report.as_bytes()).and(leash.shutdown(Shutdown::Both))
    })
}

fn main() -> io::Result<()> {
    let args: Vec<_> = env::args_os().collect();
    let number = |index: usize| args[index].to_string_lossy().parse::<c_ulong>().expect("a number");
    // SAFETY: the judge opened it for us alone.
    let judge = unsafe { adopt(number(1) as c_int) };
    become_guardian();
    limit(RLIMIT_STACK, number(2));
    limit(RLIMIT_FSIZE, number(3));
    limit(RLIMIT_CORE, 0);
    while let Some(files) = next_message(&judge) {
        run(&args[4..], files)?;
    }
    Ok(())
}
