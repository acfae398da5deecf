#!/usr/bin/env bash
# Installs the Python package in each of the three ways, and tests what the wheel installed.
#
#   .ci/run python-tools python
#
# The build is a quick one that shares the checkout's compiled dependencies. Add --release to build
# as users do. The tools must be on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ $* != '' && $* != --release ]]; then
    echo "usage: $0 [--release]" >&2
    exit 2
fi
(($#)) || export MATURIN_PEP517_ARGS='--profile dev'
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
trial=$(mktemp -d)
trap 'rm -rf "$trial"' EXIT

# All three use one interpreter, since PyO3 would be compiled again for another.
install() {
    local route=$1
    shift
    python -m pip install --quiet --no-compile --target "$trial/$route" "$@"
    # Without site-packages, only NumPy is there beside it.
    PYTHONPATH=$trial/$route:$trial/wheel python -S -c '
import sys, vaandel
assert vaandel.__file__.startswith(sys.path[1])
batch = vaandel.Batch(4, setups="model")
batch.step(batch.random_actions())
assert batch.action_mask.any(1).all() and not batch.forfeited.any()'
    test -f "$trial/$route/vaandel/py.typed"
    echo "installed from $route"
}

python -m pip wheel --quiet --no-deps --wheel-dir "$trial" ./python
install wheel "$trial"/vaandel-*-abi3-*.whl
install checkout --no-deps ./python

# A repository of one commit, since the checkout may be shallow or on no branch.
mkdir "$trial/source"
git archive HEAD | tar -x -C "$trial/source"
git -C "$trial/source" init --quiet --initial-branch main
git -C "$trial/source" add --all --force
git -C "$trial/source" -c user.name=trial -c user.email=trial@example.invalid \
    commit --quiet --no-gpg-sign --no-verify --message trial
install git --no-deps "git+file://$trial/source#subdirectory=python"

export PYTHONPATH=$trial/checkout VAANDEL_PROGRAM=$CARGO_TARGET_DIR/debug/vaandel
(cd "$trial" && python -m mypy.stubtest vaandel._native)
rm -r "$trial/wheel"/numpy*
PYTHONPATH=$trial/wheel VAANDEL_REQUIRE_DATA=1 pytest --quiet python
