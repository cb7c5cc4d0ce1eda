# Removes what the package tests made.
# shellcheck shell=bash source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

rm -rf "$scratch" scratch
