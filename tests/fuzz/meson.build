foreach target : get_option('fuzzers') ? ['entries', 'gtp', 'transcript'] : []
  fuzzer = executable('fuzz_' + target, target + '.cpp', dependencies: checker,
    cpp_args: '-fsanitize=fuzzer', link_args: '-fsanitize=fuzzer')
  # Meson would take libFuzzer's own status for a finding, 77, as a skipped test.
  test('fuzz_' + target, fuzzer, timeout: 300, args: ['-error_exitcode=1', '-seed=1', '-runs=100000',
    '-max_total_time=20', '-max_len=1024', '-dict=' + meson.current_source_dir() / 'words.dict'])
endforeach
