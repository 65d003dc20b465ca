foreach name : get_option('benchmarks') ? ['play', 'gtp', 'replay', 'grade', 'report'] : []
  bench = executable('bench_' + name, name + '.cpp', 'measure.cpp', dependencies: [support, checker])
  benchmark(name, bench, env: test_env, depends: programs, timeout: 1800)
endforeach
