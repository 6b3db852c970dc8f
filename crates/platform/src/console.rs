//! The console that Windows opens for a program that was started by a double click.
//!
//! The program is built as a console program, because a shell does not wait for any other kind,
//! and would go on reading the keyboard during a command or a game in the terminal. So it closes
//! the console itself when nothing else uses it. The standard library has no wrappers for this.
#![allow(unsafe_code)]

use std::io::{self, IsTerminal};
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    AllocConsole, FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Closes the console unless a shell shares it, and says whether it did.
pub fn close_if_unshared() -> bool {
    // Only the count is wanted, and the call gives that even if the list does not fit.
    let mut processes = [0; 2];
    // SAFETY: the length is that of the buffer.
    let sharing = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    if sharing != 1 {
        return false;
    }
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    // SAFETY: it takes no arguments, and the handles that it closes are forgotten below.
    if unsafe { FreeConsole() } == 0 {
        return false;
    }
    // The number of a closed handle may be given to a file next, which would then get our messages.
    for (stream, was_console) in streams {
        if was_console {
            // SAFETY: null means that there is no such stream, which the standard library allows.
            unsafe { SetStdHandle(stream, null_mut()) };
        }
    }
    true
}

/// Opens a console again, to play in when no window can open.
pub fn open() {
    // SAFETY: it takes no arguments, and fails harmlessly if there is a console already.
    unsafe { AllocConsole() };
}
