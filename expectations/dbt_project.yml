# Tests only. `staylake build` runs them on the candidate, after the project's own tests.
#
# A test that groups must group by city, then snapshot date, so that a failure can be traced and
# its snapshot held back. An error is something no sound snapshot does; a surprise is a warning.
name: staylake_expectations
version: 0.1.0
profile: staylake

model-paths: [suites]
macro-paths: [../macros]
packages-install-path: "{{ var('packages') }}"

flags:
  send_anonymous_usage_stats: false
