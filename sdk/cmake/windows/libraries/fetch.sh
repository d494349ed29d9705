#!/usr/bin/env bash
# fetch.sh FOLDER PACKAGE... unpacks each Debian source package, with its patches, as FOLDER/PACKAGE.
# It asks the mirrors that this machine uses, with lists of its own, so apt's configuration is left alone.
set -euo pipefail
mkdir -p "$1"
cd "$1"

apt=$PWD/.apt
own_lists=(
    -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/none"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt"
)

exec {lock}>.lock
flock "$lock"
if [[ -z $(find "$apt/updated" -mmin -60 2>/dev/null) ]]; then
    mkdir -p "$apt/lists/partial" "$apt/none"
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Component: main' |
        grep ' bookworm' | sort -u >"$apt/sources.list"
    apt-get "${own_lists[@]}" update -qq --error-on=any
    touch "$apt/updated"
fi

for package in "${@:2}"; do
    rm -rf "$package" .download
    mkdir .download
    (cd .download && apt-get "${own_lists[@]}" source -qq --download-only --only-source "$package")
    dpkg-source --no-copy --extract .download/*.dsc "$package"
done
rm -rf .download
