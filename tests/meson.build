test_env = {
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
  'G_DEBUG': 'fatal-warnings',
  'GSETTINGS_BACKEND': 'memory',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PYTHONDONTWRITEBYTECODE': '1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'XDG_DATA_HOME': meson.current_build_dir() / 'no-user-data',
  'PHASELINE': app.full_path(),
  'PHASELINE_CLI': cli.full_path(),
}

# A suppression can name a function inside GLib only if stacks are unwound the slow way.
slow_unwinding = {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0'}
extra_env = {'document/test-document': slow_unwinding, 'document/test-type-library': slow_unwinding}

support_lib = static_library('support',
  'support/arena.c', 'support/forces.c', 'support/game.c', 'support/gunnery.c', 'support/player.c',
  'support/saved-copy.c', 'support/season.c', 'support/skirmish.c',
  c_args: '-DSUPPORT_FOLDER="@0@"'.format(meson.current_source_dir() / 'support'),
  dependencies: [rules_dep, gio_dep, geos_dep],
)

executable('signature', 'signature.c', link_with: support_lib, dependencies: core_dep)

foreach name : [
  'base/test-base',
  'base/test-geometry',
  'model/test-catalogue',
  'model/test-terrain-draft',
  'model/test-type-draft',
  'model/test-type-search',
  'model/test-type-update',
  'model/test-examples',
  'rules/test-run',
  'rules/test-random-play',
  'rules/campaign/test-course',
  'rules/campaign/test-levy',
  'rules/campaign/test-planning',
  'rules/campaign/test-quality',
  'rules/campaign/test-random-campaigns',
  'rules/campaign/test-recovery',
  'rules/campaign/test-transfers',
  'rules/fft2/test-anti-infantry',
  'rules/fft2/test-anti-vehicle',
  'rules/fft2/test-artillery',
  'rules/fft2/test-bombardment',
  'rules/fft2/test-calls',
  'rules/fft2/test-carriers',
  'rules/fft2/test-close-combat',
  'rules/fft2/test-cohesion',
  'rules/fft2/test-fire-control',
  'rules/fft2/test-fire-zones',
  'rules/fft2/test-map-play',
  'rules/fft2/test-matchup',
  'rules/fft2/test-movement',
  'rules/fft2/test-objectives',
  'rules/fft2/test-odds',
  'rules/fft2/test-options',
  'rules/fft2/test-overwatch',
  'rules/fft2/test-points',
  'rules/fft2/test-quality',
  'rules/fft2/test-reinforcements',
  'rules/fft2/test-sequence',
  'rules/fft2/test-smoke',
  'rules/fft2/test-spotting',
  'rules/fft2/test-targeting',
  'rules/fft2/test-terrain',
  'rules/fof/test-chain',
  'rules/fof/test-infantry',
  'rules/fof/test-vehicles',
  'rules/fof/test-odds',
  'rules/fof/test-scenario',
  'sim/test-commander',
  'sim/test-playtest',
  'terrain/test-editing',
  'terrain/test-generator',
  'store/test-artillery-file',
  'store/test-bad-input',
  'store/test-campaign-file',
  'store/test-killing',
  'store/test-type-sheet',
  'store/test-roster-sheet',
  'document/test-document',
  'document/test-founding',
  'document/test-type-library',
  'narrate/test-narrator',
  'narrate/test-rulebook',
  'rules/test-secrecy',
  'document/test-clock',
  'store/test-formats',
  'draw/test-draw',
  'draw/test-layers',
]
  program = executable(name.underscorify(), name + '.c',
    link_with: support_lib,
    dependencies: core_dep,
  )
  test(name, program,
    env: test_env + extra_env.get(name, {}),
    protocol: 'tap',
    suite: 'library',
    timeout: 600,
  )
endforeach

fuzz_lib = static_library('fuzz', 'fuzz/campaign-target.c', 'fuzz/mutation.c', 'fuzz/targets.c',
  dependencies: core_deps,
)
quick_fuzz = executable('fuzz_test_fuzz', 'fuzz/test-fuzz.c',
  link_with: [fuzz_lib, support_lib],
  dependencies: core_dep,
)
test('fuzz/test-fuzz', quick_fuzz, env: test_env, protocol: 'tap', suite: 'library', timeout: 600)

# Only clang can link this, and only fuzz/run asks for it.
executable('fuzzer', 'fuzz/libfuzzer.c',
  link_args: '-fsanitize=fuzzer',
  link_with: [fuzz_lib, support_lib],
  dependencies: core_dep,
  build_by_default: false,
)

field_lib = static_library('field', 'survey/field.c', dependencies: rules_dep)

foreach name : [
  'survey/test-index',
  'survey/test-pathfinder',
  'survey/test-route',
  'survey/test-sight',
  'survey/test-sight-oracle',
  'survey/test-signature',
]
  program = executable(name.underscorify(), name + '.c',
    link_with: field_lib,
    dependencies: core_dep,
  )
  test(name, program, env: test_env, protocol: 'tap', suite: 'library', timeout: 600)
endforeach

foreach name : [
  'benchmarks/bench-frames',
  'benchmarks/bench-pointer',
  'benchmarks/bench-pools',
  'benchmarks/bench-roster',
  'benchmarks/bench-sight',
]
  program = executable(name.underscorify(), name + '.c',
    link_with: field_lib,
    dependencies: core_dep,
  )
  benchmark(name, program, env: test_env, verbose: true, timeout: 600)
endforeach

foreach name : ['benchmarks/bench-points', 'benchmarks/bench-strength']
  program = executable(name.underscorify(), name + '.c', link_with: support_lib, dependencies: core_dep)
  benchmark(name, program, env: test_env, verbose: true, timeout: 1800)
endforeach

# The window tests need the system's Python, which is the one that has PyGObject.
python = find_program('/usr/bin/python3', 'python3')

long_campaign = executable('long-campaign', 'benchmarks/long-campaign.c', link_with: support_lib, dependencies: core_dep)

test('test_layout', python, args: files('test_layout.py'), env: test_env, suite: 'source')
test('test_packaging', python,
  args: [files('test_packaging.py'), meson.project_build_root() / 'data', meson.project_version()],
  env: test_env,
  depends: [cli, desktop_file, metainfo, mime_type],
  suite: 'source',
  timeout: 120,
)
test('cli/test_cli', python, args: files('cli/test_cli.py'), env: test_env, depends: cli, suite: 'cli', timeout: 300)
test('test_translations', python, args: files('test_translations.py'), env: test_env, suite: 'source', timeout: 120)
test('cli/test_german', python, args: files('cli/test_german.py'), env: test_env, depends: [cli, translations], suite: 'cli', timeout: 600)
test('cli/test_limits', python, args: files('cli/test_limits.py'), env: test_env + {'SANITIZERS': '@0@'.format(get_option('b_sanitize'))}, depends: cli, suite: 'cli', timeout: 600)
test('cli/test_names', python, args: files('cli/test_names.py'), env: test_env, depends: cli, suite: 'cli', timeout: 600)
test('cli/test_maps', python, args: files('cli/test_maps.py'), env: test_env, depends: cli, suite: 'cli', timeout: 300)
test('cli/test_play', python, args: files('cli/test_play.py'), env: test_env, depends: cli, suite: 'cli', timeout: 600)
test('cli/test_print', python, args: files('cli/test_print.py'), env: test_env, depends: cli, suite: 'cli', timeout: 600)
test('cli/test_reports', python, args: [files('cli/test_reports.py'), long_campaign], env: test_env, depends: cli, suite: 'cli', timeout: 600)
test('cli/test_types', python, args: files('cli/test_types.py'), env: test_env, depends: cli, suite: 'cli', timeout: 300)

foreach name : ['benchmarks/bench_import', 'benchmarks/bench_woods']
  benchmark(name, python, args: files(name + '.py'), env: test_env, depends: cli, verbose: true, timeout: 300)
endforeach

speed = executable('battle-speed', 'benchmarks/battle-speed.c', link_with: support_lib, dependencies: core_dep)
foreach name : ['benchmarks/bench_battles', 'benchmarks/bench_examples']
  benchmark(name, python, args: [files(name + '.py'), speed], env: test_env, depends: cli, verbose: true, timeout: 1800)
endforeach

benchmark('benchmarks/bench_opening', python,
  args: [files('benchmarks/bench_opening.py'), long_campaign],
  env: test_env,
  depends: cli,
  verbose: true,
  timeout: 900,
)

foreach name : ['test_story', 'test_campaign', 'test_table', 'test_map', 'test_crossing', 'test_gunners', 'test_figures', 'test_tools', 'test_catalogue', 'test_files', 'test_forces', 'test_planning', 'test_computer', 'test_night', 'test_keyboard', 'test_german']
  test('app/' + name, find_program('app/on-virtual-screen'),
    args: [python.full_path(), files('app' / name + '.py')],
    env: test_env + {'PYTHONPATH': meson.current_source_dir() / 'cli'},
    depends: [app, cli, compiled_schema, translations],
    suite: 'window',
    priority: 1,
    timeout: 600,
  )
endforeach

benchmark('benchmarks/bench_scrolling', find_program('app/on-virtual-screen'),
  args: [python.full_path(), files('benchmarks/bench_scrolling.py')],
  env: test_env + {'PYTHONPATH': meson.current_source_dir() / 'app'},
  depends: [app, cli, compiled_schema],
  verbose: true,
  timeout: 600,
)

empty_window = executable('empty-window', 'benchmarks/empty-window.c', dependencies: adwaita_dep)
benchmark('benchmarks/bench_startup', find_program('app/on-virtual-screen'),
  args: [python.full_path(), files('benchmarks/bench_startup.py'), empty_window],
  env: test_env,
  depends: [app, cli, compiled_schema],
  verbose: true,
  timeout: 600,
)
