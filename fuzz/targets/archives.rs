#![no_main]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fangkuai_fuzz::launches::archive(bytes);
});
