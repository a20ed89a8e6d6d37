# Copy this into .gitlab-ci.yml, and put the address of your copy of Rexsolus in REXSOLUS_URL.
puzzles:
  image: debian:bookworm-slim
  parallel: 4 # Leave this out for a collection that checks in minutes.
  variables:
    REXSOLUS_URL: https://example.org/OWNER/rexsolus.git
  before_script:
    - apt-get update -q && apt-get install -qy --no-install-recommends git ca-certificates
    - git clone --depth 1 "$REXSOLUS_URL" /tmp/rexsolus
    - /tmp/rexsolus/packaging/ci/install.sh /usr/local/bin
  script:
    - rexsolus check puzzles --find-variants . --unique --shard "${CI_NODE_INDEX:-1}/${CI_NODE_TOTAL:-1}" --format junit >report.xml
  artifacts:
    when: always
    reports:
      junit: report.xml
