#!/usr/bin/env bash
# Fails, with what to do, unless GitHub Pages takes this repository's site from a workflow.
set -euo pipefail

settings="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/settings/pages"
remedy="Open $settings, choose 'GitHub Actions' as the source, and run this workflow again."

fail() {
  echo "::error title=$1::$1. $2"
  exit 1
}

if answer=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type 2>&1); then
  [ "$answer" = workflow ] || fail "GitHub Pages is set to publish a branch" "$remedy"
elif [[ $answer == *"HTTP 404"* ]]; then
  fail "GitHub Pages is switched off" "$remedy On a free account the repository must be public."
else
  fail "GitHub did not say whether Pages is on" "Run this workflow again. It said: ${answer//$'\n'/ }"
fi
