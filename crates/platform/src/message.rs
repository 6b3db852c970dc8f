//! The time of a window's message, which winit does not pass on.

use windows_sys::Win32::UI::WindowsAndMessaging::GetMessageTime;

/// The milliseconds from the system's start to the message that this thread is handling. Windows counts
/// them in steps of 10 to 16.
#[allow(unsafe_code)]
pub fn time_of_the_last() -> u32 {
    // SAFETY: it takes nothing, and only reads the calling thread's own state.
    unsafe { GetMessageTime() as u32 }
}
