//! A child process together with all that it starts.

use std::collections::HashSet;
use std::io;
use std::process::{Child, Command};
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Dropping it ends every one of them.
pub(super) struct ProcessTree {
    pub child: Child,
}

impl ProcessTree {
    /// `lifetime` bounds the processor time of each process, in case this one is killed outright.
    pub fn spawn(command: &mut Command, lifetime: Duration) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut attempts = 0;
        let child = loop {
            match command.spawn() {
                // A child of another thread holds a newly copied program open until it starts.
                Err(error)
                    if error.kind() == io::ErrorKind::ExecutableFileBusy && attempts < 100 =>
                {
                    attempts += 1;
                    std::thread::sleep(Duration::from_millis(10));
                }
                result => break result?,
            }
        };
        limit_resources(&child, lifetime);
        Ok(Self { child })
    }

    /// The bytes that all of them have resident.
    ///
    /// A limit on address space would be cheaper, but Java, Node and Go reserve far more of that
    /// than they use.
    pub fn memory(&self) -> u64 {
        let mut memory = 0;
        self.for_each(|process| memory += process.memory());
        memory
    }

    /// Visits the child's process group and everything that descends from it.
    fn for_each(&self, visit: impl FnMut(&Process)) {
        let mut system = System::new();
        let kind = ProcessRefreshKind::nothing().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, kind);
        let all = system.processes();
        let mut members: HashSet<Pid> =
            all.keys().copied().filter(|pid| is_in_group(pid.as_u32(), &self.child)).collect();
        loop {
            let is_new_child = |process: &&Process| {
                !members.contains(&process.pid())
                    && process.parent().is_some_and(|parent| members.contains(&parent))
            };
            let children: Vec<Pid> = all.values().filter(is_new_child).map(Process::pid).collect();
            if children.is_empty() {
                return members.iter().map(|pid| &all[pid]).for_each(visit);
            }
            members.extend(children);
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.for_each(|process| _ = process.kill());
        }
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "kernel threads are in group 0, which rustix cannot represent")]
fn is_in_group(pid: u32, leader: &Child) -> bool {
    // SAFETY: the call takes and returns plain numbers.
    let group = unsafe { libc::getpgid(pid as libc::pid_t) };
    pid == leader.id() || pid != 0 && group == leader.id() as libc::pid_t
}

#[cfg(not(unix))]
fn is_in_group(pid: u32, leader: &Child) -> bool {
    pid == leader.id()
}

#[cfg(target_os = "linux")]
fn limit_resources(child: &Child, lifetime: Duration) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    static CORES: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    let seconds = (lifetime.as_secs() + 2) * *CORES as u64;
    for (resource, limit) in [(Resource::Cpu, seconds), (Resource::Core, 0)] {
        let limit = Rlimit { current: Some(limit), maximum: Some(limit) };
        let _ = prlimit(Some(Pid::from_child(child)), resource, limit);
    }
}

#[cfg(not(target_os = "linux"))]
fn limit_resources(_: &Child, _: Duration) {}
