#!/usr/bin/env bash
# Gradescope runs this once, to build its image. The hanoikit wheel lies beside it in the zip.
set -euo pipefail
root=${AUTOGRADER:-/autograder}

# Python, C and C++. Add default-jdk-headless, nodejs, golang-go or rustc for other languages.
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install --yes python3 python3-venv g++

python3 -m venv "$root/venv"
"$root/venv/bin/pip" install --no-index "$root"/source/hanoikit-*.whl
