//! Time to save when the player signs out, Windows shuts down, or the console is closed.
//!
//! A closing console is told to a control handler. Signing out is told only to windows, once a
//! program has loaded user32.dll as this one has, and winit ignores it; so there is a hidden window
//! to hear it. In both cases Windows ends the process as soon as the callback returns. Each
//! therefore runs on a thread of its own, asks the front end to leave, and waits while the main
//! thread saves and exits. Such callbacks can only be registered through raw calls.
#![allow(unsafe_code)]

use std::ptr::{null, null_mut};
use std::sync::{Mutex, Once, PoisonError};
use std::thread;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, TRUE, WPARAM};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW,
    WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::core::{BOOL, w};

/// How long a callback waits for the program to exit. Windows itself waits five seconds.
const TIME_TO_SAVE: Duration = Duration::from_secs(5);

/// What makes the front end leave. The callbacks take no data of ours, so it is a static.
static LEAVE: Mutex<Option<Box<dyn Fn() + Send>>> = Mutex::new(None);

/// Has `leave` called, on another thread, when Windows is about to end the program. It must make
/// the program save and exit, and it replaces any that was given before.
pub fn watch(leave: impl Fn() + Send + 'static) {
    static LISTENING: Once = Once::new();
    *LEAVE.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(leave));
    // SAFETY: the handler is a function, which lives as long as the program.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) };
    LISTENING.call_once(|| {
        _ = thread::Builder::new().name("shutdown".into()).spawn(run_hidden_window);
    });
}

fn leave_and_wait() {
    if let Some(leave) = &*LEAVE.lock().unwrap_or_else(PoisonError::into_inner) {
        leave();
    }
    thread::sleep(TIME_TO_SAVE);
}

/// Hears that the console is closing. Ctrl+C and Ctrl+Break come here too, and mean the same.
extern "system" fn on_console_event(_kind: u32) -> BOOL {
    leave_and_wait();
    TRUE
}

/// Makes the window that hears of signing out, and serves its messages. It is a top-level window
/// that is never shown, since a message-only window is not told.
fn run_hidden_window() {
    let name = w!("FangkuaiShutdown");
    // SAFETY: the name is a static string that ends in zero, the class and the message are locals
    // that outlive the calls, and null is allowed for each of the other pointers.
    unsafe {
        let program = GetModuleHandleW(null());
        RegisterClassW(&WNDCLASSW {
            lpfnWndProc: Some(on_message),
            hInstance: program,
            lpszClassName: name,
            ..Default::default()
        });
        let window =
            CreateWindowExW(0, name, name, 0, 0, 0, 0, 0, null_mut(), null_mut(), program, null());
        let mut message = MSG::default();
        while !window.is_null() && GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

/// The default answer to `WM_QUERYENDSESSION` is yes. `WM_ENDSESSION` follows, and its first
/// argument is zero if another program has refused.
unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
) -> LRESULT {
    if message == WM_ENDSESSION && first != 0 {
        leave_and_wait();
        return 0;
    }
    // SAFETY: the arguments are passed on as Windows gave them.
    unsafe { DefWindowProcW(window, message, first, second) }
}
