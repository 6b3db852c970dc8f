#![no_main]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fangkuai_fuzz::launches::kept_file(bytes);
});
