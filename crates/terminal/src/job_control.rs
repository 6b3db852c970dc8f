//! Stopping, as Ctrl+Z does for a program that leaves the terminal alone.
//!
//! The signal must go to the whole process group, so that a script that started the game stops
//! too, and must take its default action, which the kernel skips where no shell could continue it
//! (as under `ssh -t`). The program catches that signal, and no safe wrapper can set its handler
//! aside for a moment.
#![allow(unsafe_code)]

/// Stops the program, and returns once the shell has continued it.
#[cfg(unix)]
pub fn stop() {
    // SAFETY: all zeros is a valid `sigaction` that asks for the default action, both pointers are
    // to locals, and the handler that is taken out is put back as it was.
    unsafe {
        let default: libc::sigaction = std::mem::zeroed();
        let mut caught: libc::sigaction = std::mem::zeroed();
        if libc::sigaction(libc::SIGTSTP, &default, &mut caught) == 0 {
            libc::kill(0, libc::SIGTSTP);
            libc::sigaction(libc::SIGTSTP, &caught, std::ptr::null_mut());
        }
    }
}

/// Only Unix has job control, so elsewhere the program goes straight on.
#[cfg(not(unix))]
pub fn stop() {}
