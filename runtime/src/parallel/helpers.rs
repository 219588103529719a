//! Starting threads so that they run at once. In a virtual machine, Linux often queues a new thread behind the one that
//! made it for several milliseconds, although another core is idle.

use std::sync::Once;

/// Runs `help` on `count` new threads, and `lead` on this one. A thread that cannot start leaves its share to the others.
///
/// Not generic, so that the code to start a thread is compiled once.
pub(crate) fn with_helpers(count: usize, help: &(dyn Fn() + Sync), lead: &mut dyn FnMut()) {
    if count == 0 {
        return lead();
    }
    let (first_start, leave_this_core) = (Once::new(), core_leaver());
    let start = || {
        leave_this_core();
        first_start.call_once(|| ());
        help();
    };
    std::thread::scope(|scope| {
        // Sleeping lets a thread that is queued behind this one run.
        if (0..count).filter(|_| std::thread::Builder::new().spawn_scoped(scope, start).is_ok()).count() > 0 {
            first_start.wait();
        }
        lead();
    });
}

/// A function that moves its caller off the core that this runs on. The caller can come back later.
#[cfg(all(target_os = "linux", feature = "linux-tuning"))]
fn core_leaver() -> impl Fn() + Sync {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    let taken = sched_getcpu();
    move || {
        if sched_getcpu() == taken
            && taken < CpuSet::MAX_CPU
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(taken);
            _ = sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed));
        }
    }
}

#[cfg(not(all(target_os = "linux", feature = "linux-tuning")))]
fn core_leaver() -> impl Fn() + Sync {
    || ()
}
